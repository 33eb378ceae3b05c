/** Reading a part of a large file. */

/** Opens a file for as long as `use` runs. */
export function withFile<Result>(path: string, use: (file: Deno.FsFile) => Result): Result {
  const file = Deno.openSync(path);
  try {
    return use(file);
  } finally {
    file.close();
  }
}

/** Fewer bytes than asked for only if the file ends. */
export function readAt(file: Deno.FsFile, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  file.seekSync(start, Deno.SeekMode.Start);
  let filled = 0;
  while (filled < length) {
    const read = file.readSync(bytes.subarray(filled));
    if (!read) break;
    filled += read;
  }
  return bytes.subarray(0, filled);
}
