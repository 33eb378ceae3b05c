import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import packed from "../../kb/index/catalog.generated.txt" with { type: "text" };
import { Catalog } from "./catalog.ts";

/** The text of `kb/facts/operators.jsonl`. */
export const builtInLines: string = new TextDecoder().decode(
  gunzipSync(Buffer.from(packed, "base64"), { chunkSize: 2 ** 22 }),
);

/** The catalog that ships with tdmcp. Tools use `currentCatalog`, which prefers the user's own. */
export const builtInCatalog: Catalog = Catalog.fromLines(builtInLines);
