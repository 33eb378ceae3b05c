/** The dot product of `vector` with as much of `numbers`, from `start` on. */
export function dot(vector: Float32Array, numbers: Float32Array | Int8Array, start = 0): number {
  let total = 0;
  for (let at = 0; at < vector.length; at++) total += vector[at] * numbers[start + at];
  return total;
}
