/** Sheets for people to open in a spreadsheet. */

export type Cell = string | number;

/** CSV in which no text can be taken for a formula. */
export function writeCsv(rows: Iterable<readonly Cell[]>): string {
  const lines: string[] = [];
  for (const row of rows) lines.push(row.map(written).join(","));
  const text = `${lines.join("\r\n")}\r\n`;
  // Excel garbles accents unless a byte order mark says that the file is UTF-8.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

function written(cell: Cell): string {
  if (typeof cell === "number") return String(cell);
  // Where the separator is a semicolon or a tab, a spreadsheet starts a new cell after one.
  const inert = cell.replace(/(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
