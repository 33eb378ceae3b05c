/** The page on which patches are drawn. It is white, since it gets printed and taped to a truss. */

import { escapeMarkup, shorten } from "../../../base/text.ts";

export const PAGE = { width: 1200, margin: 40, top: 110, inner: 1120 };
export const INK = "#0f172a";
export const FAINT = "#64748b";

const COLORS = ["#2563eb", "#ea580c", "#059669", "#c026d3", "#ca8a04", "#0891b2", "#dc2626"];

/** Colours that differ from their neighbours'. */
export function colorAt(index: number): string {
  return COLORS[index % COLORS.length];
}

export type Attributes = Record<string, string | number>;

/** An SVG element. `content` is markup; the attributes are escaped. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    ` ${key}="${typeof value === "number" ? rounded(value) : escapeMarkup(value)}"`
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Text, which may be a user's. */
export function label(text: string, x: number, y: number, attributes: Attributes = {}): string {
  const printable = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  return element("text", { x, y, ...attributes }, escapeMarkup(printable));
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** A whole document, with a title above `body`, whose lowest point is `bottom`. */
export function page(title: string, subtitle: string, body: string[], bottom: number): string {
  const size = { width: PAGE.width, height: Math.ceil(bottom + PAGE.margin) };
  const parts = [
    element("rect", { ...size, fill: "#fff" }),
    label(shorten(title, 70), PAGE.margin, 50, { "font-size": 24, "font-weight": 700 }),
    label(subtitle, PAGE.margin, 76, { "font-size": 15, fill: FAINT }),
    ...body,
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    "font-family": "Helvetica, Arial, sans-serif",
    "font-size": 13,
    fill: INK,
  };
  return `${element("svg", root, `\n${parts.join("\n")}\n`)}\n`;
}
