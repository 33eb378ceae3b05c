/** What keeps a web page from driving a server on this machine. */

export const LOOPBACK_NAMES: readonly string[] = ["127.0.0.1", "localhost", "[::1]"];

/** Whether a socket address or host name stays on this machine. */
export function isLoopback(address: string): boolean {
  return /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d{1,3}){3})$/i.test(address);
}

/**
 * Which header, if any, shows that a request was meant for another server or was sent by another
 * site. The port of `Host` is free, since a tunnel changes it; that of `Origin` must match it.
 */
export function foreignHeader(
  headers: Headers,
  names: readonly string[] = LOOPBACK_NAMES,
): "Host" | "Origin" | undefined {
  const host = parseAuthority(headers.get("host") ?? "");
  if (!host || !names.includes(host.name)) return "Host";
  const stated = headers.get("origin");
  if (stated === null) return undefined;
  const origin = /^https?:\/\//.test(stated) && parseAuthority(stated.replace(/^\w+:\/\//, ""));
  return origin && names.includes(origin.name) && origin.port === host.port ? undefined : "Origin";
}

function parseAuthority(text: string): { name: string; port?: string } | undefined {
  const [, name, port] = text.toLowerCase().match(/^([\w.-]+|\[[\da-f:.]+\])(?::(\d+))?$/) ?? [];
  return name ? { name, port } : undefined;
}
