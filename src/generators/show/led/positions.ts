/** Reads where the LEDs are from a table, as a spreadsheet saves it. */

import { parse } from "csv-parse/sync";
import { badInput, messageOf } from "../../../base/errors.ts";
import { shorten } from "../../../base/text.ts";
import { type Layout, MOST_PIXELS } from "./layout.ts";

/** The longest side of the picture that positions are scaled into. */
const PICTURE_SIDE = 1024;
const SEPARATORS = [",", ";", "\t", "|"];
const HEADINGS = {
  x: /^(?:pos(?:ition)? ?)?[xu](?: ?pos(?:ition)?)?(?: (?:[mc]?m|in|px))?$/,
  y: /^(?:pos(?:ition)? ?)?[yv](?: ?pos(?:ition)?)?(?: (?:[mc]?m|in|px))?$/,
  order: /^(?:(?:pixel|led) ?)?(?:pixel|led|index|order|number|id|no|n)$/,
};
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const HINT = "Give a row for each LED in the order of the wiring, under the headings x and y.";

interface Row {
  line: number;
  cells: string[];
}

interface Table {
  rows: Row[];
  x: number;
  y: number;
  /** -1 if the rows are the only order. */
  order: number;
  /** Texture coordinates, whose v grows upward. */
  upward: boolean;
  separator: string;
}

/**
 * Lays out LEDs from CSV text. Whole numbers that fit the picture count its pixels; any other unit
 * is scaled to fit, keeping the shape.
 */
export function readPositions(text: string, { yUp }: { yUp?: boolean } = {}): Layout {
  const table = tableIn(text);
  if (table.rows.length === 0) throw refusal("The positions have headings but no rows.");
  if (table.rows.length > MOST_PIXELS) {
    throw badInput("limit", `The positions are over the limit of ${MOST_PIXELS} pixels.`);
  }
  const rows = inWiringOrder(table);
  const mark = decimalMarkOf(table);
  const down = (yUp ?? table.upward) ? -1 : 1;
  const xs = rows.map((row) => numberIn(row, table.x, mark));
  const ys = rows.map((row) => down * numberIn(row, table.y, mark));
  return fitted(xs, ys);
}

function refusal(message: string, hint = HINT) {
  return badInput("bad-positions", message, { hint });
}

function rowsOf(text: string, delimiter: string, { to }: { to?: number } = {}): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      to_line: to,
      bom: true,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      on_record(cells: string[], { lines }) {
        const filled = cells.some((cell) => cell.trim()) && !/^# /.test(cells[0]);
        if (filled) rows.push({ line: lines, cells });
        return null;
      },
    });
  } catch (cause) {
    // A look at the first lines may try the wrong separator, or stop inside a quoted cell.
    if (!to) throw refusal(`The positions are not CSV: ${messageOf(cause)}.`);
  }
  return rows;
}

/** The separator is the one under which an early row holds the headings, or else two numbers. */
function tableIn(text: string): Table {
  const starts = SEPARATORS.map((separator) => ({
    separator,
    rows: rowsOf(text, separator, { to: 50 }),
  }));
  for (const { separator, rows } of starts) {
    const at = rows.findIndex((row) => columnOf(row, "x") >= 0 && columnOf(row, "y") >= 0);
    if (at < 0) continue;
    const heading = rows[at];
    const isHeading = ({ cells }: Row) => cells.join() === heading.cells.join();
    const y = columnOf(heading, "y");
    return {
      rows: rowsOf(text, separator).slice(at + 1)
        .filter((row, below) => !isHeading(row) && !(below === 0 && isUnits(row))),
      x: columnOf(heading, "x"),
      y,
      order: columnOf(heading, "order"),
      upward: wordsOf(heading.cells[y]) === "v",
      separator,
    };
  }
  const bare = starts.findLast(({ rows }) => rows.length > 0 && isTwoNumbers(rows[0]));
  if (!bare) throw refusal("The positions have no columns headed x and y.");
  const rows = rowsOf(text, bare.separator);
  return { rows, x: 0, y: 1, order: -1, upward: false, separator: bare.separator };
}

function isUnits({ cells }: Row): boolean {
  return cells.every((cell) => !/\d/.test(cell));
}

function isTwoNumbers({ cells }: Row): boolean {
  const filled = cells.filter((cell) => cell.trim());
  return filled.length === 2 && filled.every((cell) => /^[\s\d.,+-]+$/.test(cell));
}

function wordsOf(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\d]+/gu, " ").trim();
}

function columnOf({ cells }: Row, name: keyof typeof HEADINGS): number {
  return cells.findIndex((cell) => HEADINGS[name].test(wordsOf(cell)));
}

/** The mark in the first number that reads only one way, or else the separator's usual one. */
function decimalMarkOf({ rows, x, y, separator }: Table): string {
  for (const { cells } of rows) {
    for (const cell of [cells[x] ?? "", cells[y] ?? ""]) {
      const [mark] = /[.,]/.exec(cell) ?? [];
      if (mark && !MAYBE_THOUSANDS.test(cell.trim())) return mark;
    }
  }
  return separator === ";" ? "," : ".";
}

function numberIn({ line, cells }: Row, column: number, decimalMark: string): number {
  const cell = (cells[column] ?? "").trim();
  if (MAYBE_THOUSANDS.test(cell) && !cell.includes(decimalMark)) {
    const hint = "Save the numbers with no thousands separator.";
    throw refusal(`Line ${line} of the positions has "${cell}", which reads two ways.`, hint);
  }
  const plain = cell.replace("\u2212", "-").replace(",", ".");
  const value = Number(plain);
  if (/^[+-]?[\d.]+(?:e[+-]?\d+)?$/i.test(plain) && Number.isFinite(value)) return value;
  const found = cell ? `"${shorten(cell, 40)}"` : "nothing";
  throw refusal(
    `Line ${line} of the positions has ${found} where column ${column + 1} needs a number.`,
  );
}

/** A numbered sheet may have been sorted by another column since. */
function inWiringOrder(table: Table): Row[] {
  const { rows, order } = table;
  if (order < 0 || !rows.some(({ cells }) => /^\s*[\d.]+\s*$/.test(cells[order] ?? ""))) {
    return rows;
  }
  const numbered = rows.map((row) => ({ row, number: numberIn(row, order, ".") }))
    .sort((a, b) => a.number - b.number);
  const odd = numbered.findIndex(({ number }, at) => number !== numbered[0].number + at);
  if (odd < 0) return numbered.map(({ row }) => row);
  const [before, { row, number }] = [numbered[odd - 1].number, numbered[odd]];
  throw refusal(
    number === before
      ? `Line ${row.line} of the positions numbers a second pixel ${number}.`
      : `Line ${row.line} of the positions jumps from pixel ${before} to ${number}.`,
    "Number the LEDs one by one. List one that should stay dark too, and name it in skip.",
  );
}

function extentOf(values: number[]): { least: number; span: number } {
  const least = values.reduce((a, b) => Math.min(a, b));
  return { least, span: values.reduce((a, b) => Math.max(a, b)) - least };
}

function fitted(xs: number[], ys: number[]): Layout {
  const [across, down] = [extentOf(xs), extentOf(ys)];
  const longest = Math.max(across.span, down.span);
  const counted = longest < PICTURE_SIDE && [xs, ys].every((all) => all.every(Number.isInteger));
  const scale = counted || longest === 0 ? 1 : (PICTURE_SIDE - 1) / longest;
  return {
    width: Math.round(across.span * scale) + 1,
    height: Math.round(down.span * scale) + 1,
    x: Uint16Array.from(xs, (x) => Math.round((x - across.least) * scale)),
    y: Uint16Array.from(ys, (y) => Math.round((y - down.least) * scale)),
    panels: [],
  };
}
