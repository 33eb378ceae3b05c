/** Turns a tool's input into the plain JSON Schema that every client and model accepts. */

import * as z from "zod";

export interface PlainSchema {
  type?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  items?: PlainSchema;
  properties?: Record<string, PlainSchema>;
  required?: string[];
}

type FullSchema = z.core.JSONSchema.JSONSchema;

/**
 * Some clients refuse a whole tool over a reference, a union or a bound, so only types, string
 * enums, descriptions and defaults are advertised. `invoke` still enforces everything. A union is
 * advertised as its first member. An argument marked `.meta({ hidden: true })` is left out, unless
 * `hidden` is asked for.
 */
export function plainSchema(input: z.ZodObject, { hidden = false } = {}): PlainSchema {
  return simplify(z.toJSONSchema(input, { io: "input", unrepresentable: "any" }), hidden);
}

function simplify(full: FullSchema, hidden: boolean): PlainSchema {
  const [first] = full.anyOf ?? full.oneOf ?? [];
  if (first) return simplify({ ...first, ...annotations(full) }, hidden);
  const [type = "string"] = [full.type ?? []].flat();
  const plain: PlainSchema = { type, ...annotations(full) };
  if (full.enum && type === "string") plain.enum = full.enum;
  if (type === "array") {
    plain.items = simplify((full.items || full.prefixItems?.[0] || {}) as FullSchema, hidden);
  }
  if (full.properties) {
    const shown = Object.entries(full.properties as Record<string, FullSchema>)
      .filter(([, property]) => hidden || !property.hidden);
    plain.properties = Object.fromEntries(
      shown.map(([name, property]) => [name, simplify(property, hidden)]),
    );
  }
  if (full.required?.length) plain.required = full.required;
  return plain;
}

/** The description, and a default that is worth its bytes. */
function annotations(full: FullSchema): { description?: string; default?: unknown } {
  return {
    ...(full.description && { description: full.description }),
    ...(full.default && typeof full.default !== "object" ? { default: full.default } : {}),
  };
}
