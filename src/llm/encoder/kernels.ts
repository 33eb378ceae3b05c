/**
 * The kernels of `kernels.as`, and the memory that they work in. They are a few kilobytes, where a
 * general runtime is megabytes that the executable would read at every start.
 */

import compiled from "./kernels.generated.txt" with { type: "text" };

type Kernel = (...addressesAndSizes: number[]) => void;
type Exports =
  & Record<"quantize" | "multiply" | "attend" | "gelu" | "addAndNormalize", Kernel>
  & { memory: WebAssembly.Memory };

const PAGE_BYTES = 65_536;
export const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** Rows of 16-bit integers, and the scale of each row. */
export interface Quantized {
  integers: number;
  scales: number;
}

export class Kernels {
  readonly run: Exports;
  #used: number;

  /** Reserves `bytes`. Pages that are never written cost nothing. */
  constructor(bytes: number) {
    const code = Uint8Array.from(atob(compiled), (letter) => letter.charCodeAt(0));
    this.run = new WebAssembly.Instance(new WebAssembly.Module(code)).exports as Exports;
    this.#used = PAGE_BYTES * this.run.memory.grow(Math.ceil(bytes / PAGE_BYTES));
  }

  /** The address of room for this many floats. */
  allocate(floats: number): number {
    const address = this.#used;
    this.#used += 16 * Math.ceil(floats * FLOAT_BYTES / 16);
    return address;
  }

  allocateQuantized(rows: number, width: number): Quantized {
    return { integers: this.allocate(rows * width / 2), scales: this.allocate(rows) };
  }

  floats(address: number, length: number): Float32Array {
    return new Float32Array(this.run.memory.buffer, address, length);
  }
}
