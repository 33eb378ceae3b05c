/** A config as plain data, and the edits that its text must agree with. */

export type Table = Record<string, unknown>;

/** How a kind of config is read and edited. */
export interface Format {
  /** Throws, naming the line, if the text is not well formed. */
  parse(text: string): unknown;
  /** Texts that may have `value` at `keys`, neatest first. Undefined removes the key. */
  edits(text: string, keys: string[], value: unknown): Iterable<string>;
}

/** Whether a value is a mapping, as opposed to a list, a date or a scalar. */
export function isTable(value: unknown): value is Table {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** The value that `keys` lead to. */
export function valueAt(data: unknown, keys: string[]): unknown {
  const child = (parent: unknown, key: string) =>
    isTable(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  return keys.reduce(child, data);
}

/** A copy of `data` with `value` at `keys`. Undefined removes the key. */
export function withValue(data: unknown, [key, ...rest]: string[], value: unknown): Table {
  const inner = rest.length > 0 ? withValue(valueAt(data, [key]), rest, value) : value;
  const copy = { ...data as Table, [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}

/** Whether `whole` has everything in `part`. Only its tables may hold more. */
export function includes(whole: unknown, part: unknown): boolean {
  if (isTable(whole) && isTable(part)) {
    return Object.keys(part).every((key) => includes(whole[key], part[key]));
  }
  if (Array.isArray(whole) && Array.isArray(part)) {
    return whole.length === part.length && part.every((item, at) => includes(whole[at], item));
  }
  return part instanceof Date ? String(whole) === String(part) : Object.is(whole, part);
}

/** What `entry` has beyond the keys of `ours`: the user's additions. */
export function additions(entry: Table, ours: Table): Table {
  const added = Object.entries(entry).flatMap(([key, value]) => {
    if (!Object.hasOwn(ours, key)) return [[key, value]];
    const inner = isTable(value) && isTable(ours[key]) ? additions(value, ours[key]) : {};
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(added);
}

/** `ours`, followed by whatever else `others` has, at every depth. */
export function merged(ours: Table, others: Table): Table {
  const result = { ...ours };
  for (const [key, value] of Object.entries(others)) {
    const own = ours[key];
    result[key] = isTable(own) && isTable(value) ? merged(own, value) : own ?? value;
  }
  return result;
}

/** `text` with `inserted` in place of the characters from `start` up to `end`. */
export function splice(text: string, start: number, end: number, inserted = ""): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
