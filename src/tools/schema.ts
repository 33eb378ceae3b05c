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
 * advertised as its first member. An argument marked `.meta({ hidden: true })` is left out.
 */
export function plainSchema(input: z.ZodObject): PlainSchema {
  return simplify(z.toJSONSchema(input, { io: "input", unrepresentable: "any" }));
}

function simplify(full: FullSchema): PlainSchema {
  const [first] = full.anyOf ?? full.oneOf ?? [];
  if (first) return simplify({ ...first, ...full, anyOf: undefined, oneOf: undefined });
  const [type = "string"] = [full.type ?? []].flat();
  const plain: PlainSchema = { type };
  if (full.description) plain.description = full.description;
  if (full.enum && type === "string") plain.enum = full.enum;
  if (full.default && typeof full.default !== "object") plain.default = full.default;
  if (type === "array") {
    plain.items = simplify((full.items || full.prefixItems?.[0] || {}) as FullSchema);
  }
  if (full.properties) {
    const shown = Object.entries(full.properties as Record<string, FullSchema>)
      .filter(([, property]) => !property.hidden);
    plain.properties = Object.fromEntries(shown.map(([name, item]) => [name, simplify(item)]));
  }
  if (full.required?.length) plain.required = full.required;
  return plain;
}
