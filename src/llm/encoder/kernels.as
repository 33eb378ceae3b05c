// The arithmetic of a transformer encoder, in AssemblyScript, for WebAssembly's SIMD.
// Each `usize` is the address of rows of numbers. Every width is a multiple of 8.

@inline function at(address: usize, index: i32): usize {
  return address + (<usize> index << 2);
}

@inline function sum(lanes: v128): f32 {
  return f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

/** The sums of the lanes of four vectors of integers, as one vector of floats. */
@inline function sums(a: v128, b: v128, c: v128, d: v128): v128 {
  return addPairs(
    addPairs(f32x4.convert_i32x4_s(a), f32x4.convert_i32x4_s(b)),
    addPairs(f32x4.convert_i32x4_s(c), f32x4.convert_i32x4_s(d)),
  );
}

@inline function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
}

@inline function addDot(total: v128, a: v128, b: v128): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(a, b));
}

@inline function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

/**
 * Rounds floats to 16-bit integers, with a scale for each row. The integers are as large as they
 * can be without a product of two rows overflowing a lane.
 */
export function quantize(from: usize, to: usize, scales: usize, rows: i32, width: i32): void {
  const largestInteger = floor(sqrt(<f32> i32.MAX_VALUE / <f32> (width / 4))) - 1;
  for (let row = 0; row < rows; row++, from = at(from, width), to += width * 2) {
    let peaks = f32x4.splat(1e-20);
    for (let i = 0; i < width; i += 4) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(at(from, i))));
    peaks = f32x4.pmax(peaks, f32x4.shuffle(peaks, peaks, 2, 3, 0, 1));
    const scale = max(f32x4.extract_lane(peaks, 0), f32x4.extract_lane(peaks, 1)) / largestInteger;
    f32.store(at(scales, row), scale);
    const factor = f32x4.splat(1 / scale);
    for (let i = 0; i < width; i += 8) {
      const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(at(from, i)), factor)));
      const high = i32x4.trunc_sat_f32x4_s(
        f32x4.nearest(f32x4.mul(v128.load(at(from, i + 4)), factor)),
      );
      v128.store(to + i * 2, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/**
 * `output = input × weightsᵀ + bias`, of quantized rows. It takes two rows and four outputs at a
 * time, which fills the registers, so the buffers need room for an even number of rows.
 */
export function multiply(
  input: usize, inputScales: usize, weights: usize, weightScales: usize, bias: usize,
  output: usize, rows: i32, inputs: i32, outputs: i32,
): void {
  const stride = <usize> inputs * 2;
  for (let column = 0; column < outputs; column += 4) {
    const scales = v128.load(at(weightScales, column));
    const biases = v128.load(at(bias, column));
    for (let row = 0; row < rows; row += 2) {
      let a0 = i32x4.splat(0), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
      let x = input + row * stride;
      let w = weights + column * stride;
      const end = x + stride;
      do {
        const a = v128.load(x), b = v128.load(x + stride);
        let weight = v128.load(w);
        a0 = addDot(a0, a, weight);
        b0 = addDot(b0, b, weight);
        weight = v128.load(w + stride);
        a1 = addDot(a1, a, weight);
        b1 = addDot(b1, b, weight);
        weight = v128.load(w + 2 * stride);
        a2 = addDot(a2, a, weight);
        b2 = addDot(b2, b, weight);
        weight = v128.load(w + 3 * stride);
        a3 = addDot(a3, a, weight);
        b3 = addDot(b3, b, weight);
        x += 16;
        w += 16;
      } while (x < end);
      const first = f32x4.mul(scales, v128.load32_splat(at(inputScales, row)));
      const second = f32x4.mul(scales, v128.load32_splat(at(inputScales, row + 1)));
      const place = at(output, row * outputs + column);
      v128.store(place, multiplyAdd(sums(a0, a1, a2, a3), first, biases));
      v128.store(at(place, outputs), multiplyAdd(sums(b0, b1, b2, b3), second, biases));
    }
  }
}

/** Self-attention among the rows of one text. `shares` is room for one float a row. */
export function attend(
  queries: usize, keys: usize, values: usize, output: usize, shares: usize,
  rows: i32, width: i32, heads: i32,
): void {
  const size = width / heads;
  const temperature = sqrt(<f32> size);
  for (let head = 0; head < width; head += size) {
    for (let row = 0; row < rows; row++) {
      const own = row * width + head;
      for (let other = 0; other < rows; other++) {
        const score = dot(at(queries, own), at(keys, other * width + head), size);
        f32.store(at(shares, other), score / temperature);
      }
      softmax(shares, rows);
      for (let i = 0; i < size; i += 8) {
        let low = f32x4.splat(0), high = low;
        for (let other = 0; other < rows; other++) {
          const share = v128.load32_splat(at(shares, other));
          const value = at(values, other * width + head + i);
          low = multiplyAdd(v128.load(value), share, low);
          high = multiplyAdd(v128.load(value, 16), share, high);
        }
        v128.store(at(output, own + i), low);
        v128.store(at(output, own + i), high, 16);
      }
    }
  }
}

@inline function dot(a: usize, b: usize, length: i32): f32 {
  let total = f32x4.splat(0);
  for (let i = 0; i < length; i += 4) {
    total = multiplyAdd(v128.load(at(a, i)), v128.load(at(b, i)), total);
  }
  return sum(total);
}

function softmax(scores: usize, length: i32): void {
  let highest = f32.load(scores);
  for (let i = 1; i < length; i++) highest = max(highest, f32.load(at(scores, i)));
  let total: f32 = 0;
  for (let i = 0; i < length; i++) {
    // The floor keeps shares out of the subnormal range, where processors are slow.
    const share = Mathf.exp(max<f32>(f32.load(at(scores, i)) - highest, -30));
    f32.store(at(scores, i), share);
    total += share;
  }
  for (let i = 0; i < length; i++) f32.store(at(scores, i), f32.load(at(scores, i)) / total);
}

/** GELU in place, with erf by formula 7.1.28 of Abramowitz and Stegun. */
export function gelu(numbers: usize, length: i32): void {
  const one = f32x4.splat(1);
  for (let i = 0; i < length; i += 4) {
    const x = v128.load(at(numbers, i));
    const size = f32x4.abs(x);
    const z = f32x4.pmin(f32x4.mul(size, f32x4.splat(Mathf.SQRT1_2)), f32x4.splat(6));
    let p = multiplyAdd(z, f32x4.splat(0.0000430638), f32x4.splat(0.0002765672));
    p = multiplyAdd(z, p, f32x4.splat(0.0001520143));
    p = multiplyAdd(z, p, f32x4.splat(0.0092705272));
    p = multiplyAdd(z, p, f32x4.splat(0.0422820123));
    p = multiplyAdd(z, p, f32x4.splat(0.0705230784));
    p = multiplyAdd(z, p, one);
    p = f32x4.mul(p, p);
    p = f32x4.mul(p, p);
    p = f32x4.mul(p, p);
    const erf = f32x4.sub(one, f32x4.div(one, f32x4.mul(p, p)));
    v128.store(at(numbers, i), f32x4.mul(multiplyAdd(size, erf, x), f32x4.splat(0.5)));
  }
}

/** Adds `change` to `state`, then normalizes each row of it. */
export function addAndNormalize(
  state: usize, change: usize, gain: usize, bias: usize, rows: i32, width: i32, epsilon: f32,
): void {
  for (let row = 0; row < rows; row++, state = at(state, width), change = at(change, width)) {
    let total = f32x4.splat(0);
    for (let i = 0; i < width; i += 4) {
      const x = f32x4.add(v128.load(at(state, i)), v128.load(at(change, i)));
      v128.store(at(state, i), x);
      total = f32x4.add(total, x);
    }
    const mean = f32x4.splat(sum(total) / <f32> width);
    for (let i = 0; i < width; i += 4) {
      v128.store(at(state, i), f32x4.sub(v128.load(at(state, i)), mean));
    }
    const factor = f32x4.splat(1 / sqrt(dot(state, state, width) / <f32> width + epsilon));
    for (let i = 0; i < width; i += 4) {
      const x = f32x4.mul(v128.load(at(state, i)), factor);
      v128.store(at(state, i), multiplyAdd(x, v128.load(at(gain, i)), v128.load(at(bias, i))));
    }
  }
}
