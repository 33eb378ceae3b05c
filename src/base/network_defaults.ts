/** How Deno is to make requests. Each entry point imports this before it makes any. */

// A proxy must never be handed a token or a prompt that is meant for this machine, and could not
// reach its loopback anyway.
const exempt = Deno.env.get("NO_PROXY") ?? Deno.env.get("no_proxy");
Deno.env.set("NO_PROXY", [exempt, "127.0.0.1,localhost,::1"].filter(Boolean).join(","));

// A venue's proxy or a studio's model server may have a certificate that only this machine trusts.
Deno.env.set("DENO_TLS_CA_STORE", Deno.env.get("DENO_TLS_CA_STORE") ?? "system,mozilla");
