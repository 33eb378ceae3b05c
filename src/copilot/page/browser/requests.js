/** Talking to the server that sent this page. */

import { byId } from "./dom.js";

/** @import { PageEvent } from "../api.ts" */

/** @param {{ message: string, hint: string }} error */
const failure = ({ message, hint }) => new Error(`${message} ${hint}`.trim());

/**
 * @param {string} path
 * @param {object} [body]
 */
function send(path, body) {
  return fetch(path, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      "content-type": "application/json",
      authorization: `Bearer ${localStorage.getItem("token")}`,
    },
  }).catch(() => {
    throw new Error('tdmcp has stopped. Run "tdmcp chat" again.');
  });
}

/** Trades the link's code for a token, and takes the code out of the address bar. */
async function enter() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", "/");
  const { token } = await (await send("/session", { code })).json();
  if (token) localStorage.setItem("token", token);
}

/**
 * @param {string} path
 * @param {object} [body]
 */
async function request(path, body) {
  if (location.hash || !localStorage.getItem("token")) await enter();
  let response = await send(`/api/${path}`, body);
  if (response.status === 401) response = await enter().then(() => send(`/api/${path}`, body));
  byId("locked").hidden = response.status !== 401;
  if (!response.ok) throw failure((await response.json()).error);
  return response;
}

/**
 * Reads, or with a `body` acts.
 * @param {string} path
 * @param {object} [body]
 */
export async function call(path, body) {
  return await (await request(path, body)).json();
}

/**
 * Acts, and hears each event as it comes.
 * @param {string} path
 * @param {object} body
 * @param {(event: PageEvent) => void} hear
 */
export async function follow(path, body, hear) {
  const response = await request(path, body);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.error) throw failure(event.error);
      hear(event);
    }
  }
}
