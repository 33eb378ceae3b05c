/** Keeps the page to the user who started it, although every user of a machine can reach its port. */

import { timingSafeEqual } from "node:crypto";
import { readTextIfPresent } from "../../base/files.ts";
import { newToken } from "../../base/http_token.ts";

export interface Ports {
  client: number;
  server: number;
}

export class Access {
  #token = newToken();
  #invitations = new Map<string, { once: boolean }>();

  /** What follows `#` in a link. One that others could see, as in a command line, works `once`. */
  invite({ once }: { once: boolean }): string {
    const code = newToken().slice(0, 32);
    this.#invitations.set(code, { once });
    return code;
  }

  /** The token of this run, for a browser that is invited or is known to be this user's. */
  admit(code: string, ports: Ports): string | undefined {
    const invitation = this.#invitations.get(code);
    if (invitation?.once) this.#invitations.delete(code);
    return invitation || isOwnConnection(ports) ? this.#token : undefined;
  }

  /** The token goes in a header and not a cookie, which every port of the machine would be sent. */
  allows(authorization = ""): boolean {
    const [given, wanted] = [authorization, `Bearer ${this.#token}`]
      .map((text) => new TextEncoder().encode(text));
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  }
}

/** Only Linux says who owns a connection, so only there does the bare address suffice. */
function isOwnConnection({ client, server }: Ports): boolean {
  if (Deno.build.os !== "linux") return false;
  const spelled = (port: number) => `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const established = `${spelled(client)} ${spelled(server)} 01 `;
  const row = readTextIfPresent("/proc/net/tcp")?.split("\n")
    .find((line) => line.includes(established));
  return row?.trim().split(/\s+/)[7] === String(Deno.uid());
}
