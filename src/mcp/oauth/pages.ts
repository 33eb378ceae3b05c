/** The OAuth endpoints, and the page that waits for the user's consent. */

import {
  authenticateClient,
  authorizeHandler,
  clientRegistrationHandler,
  createOAuthMetadata,
  tokenHandler,
} from "@hono/mcp/auth";
import { Hono } from "hono";
import { escapeMarkup } from "../../base/text.ts";
import { Provider } from "./provider.ts";

type LibraryProvider = Parameters<typeof tokenHandler>[0];

const PAGE_HEADERS = {
  "content-security-policy":
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
};

/** The routes that need no token. `log` hears when a client asks to connect. */
export function oauthPages(log: (line: string) => void): Hono {
  const ours = new Provider(log);
  // The library's type asks for Express's response and for a token check that the guard makes.
  const provider = ours as unknown as LibraryProvider;
  const { clientsStore } = provider;
  const app = new Hono();

  // The guard has checked the host, so each name of this server is its own issuer.
  app.get("/.well-known/oauth-authorization-server", (c) =>
    c.json({
      ...createOAuthMetadata({ provider, issuerUrl: new URL(c.req.url).origin }),
      token_endpoint_auth_methods_supported: ["none", "client_secret_post"],
    }));
  app.get("/.well-known/oauth-protected-resource/*", (c) => {
    const { origin } = new URL(c.req.url);
    return c.json({ resource: origin, authorization_servers: [origin], resource_name: "tdmcp" });
  });
  app.post("/register", clientRegistrationHandler({ clientsStore, clientSecretExpirySeconds: 0 }));
  app.get("/authorize", authorizeHandler(provider));
  app.post("/token", authenticateClient({ clientsStore }), tokenHandler(provider));
  app.get("/consent", (c) => {
    const progress = ours.progress(c.req.query("id") ?? "");
    if (!progress) return c.text("This request is over. Connect again from the client.", 404);
    if ("redirect" in progress) return c.redirect(progress.redirect);
    return c.html(waitingPage(progress), 200, PAGE_HEADERS);
  });
  return app;
}

function waitingPage({ name, target, consentCode }: Record<string, string>): string {
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="3">
<meta name="color-scheme" content="dark"><title>Allow a client to use tdmcp</title>
<body style="font: 17px/1.5 system-ui; max-width: 36em; margin: 4em auto; padding: 0 1em">
<h1>Allow “${escapeMarkup(name)}” to use tdmcp?</h1>
<p>It could read and change your TouchDesigner project, and run Python where that is allowed. Its access would be sent to <code>${
    escapeMarkup(target)
  }</code>.</p>
<p>To allow it, run this on the machine that serves tdmcp. This page then moves on by itself.</p>
<pre style="font-size: 1.3em">tdmcp oauth allow ${consentCode}</pre>
<p>If you did not ask for this, close the page.</p>`;
}
