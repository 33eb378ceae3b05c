/**
 * Imported by each entry point, before any request: a proxy must never be handed a token or a
 * prompt that is meant for this machine, and could not reach its loopback anyway.
 */

const exempt = Deno.env.get("NO_PROXY") ?? Deno.env.get("no_proxy");
Deno.env.set("NO_PROXY", [exempt, "127.0.0.1,localhost,::1"].filter(Boolean).join(","));
