/** Search as the user has set it up. The tool and `kb eval` both come through here. */

import { type Answer, search, type SearchOptions } from "./search.ts";

export function searchAsConfigured(query: string, options: SearchOptions = {}): Promise<Answer> {
  return search(query, options);
}
