import operators from "../../kb/facts/operators.jsonl" with { type: "text" };
import { Catalog } from "./catalog.ts";

/** The catalog that ships with tdmcp. Tools use `currentCatalog`, which prefers the user's own. */
export const builtInCatalog: Catalog = Catalog.fromLines(operators);
