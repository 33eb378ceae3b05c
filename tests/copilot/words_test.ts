import assert from "node:assert/strict";
import { claimsChange } from "../../src/copilot/claims.ts";
import { emergencyIn } from "../../src/copilot/emergency.ts";

Deno.test("a claim of success is told from an honest answer", () => {
  const claims = [
    ["add a noise", "The noise was created."],
    ["add a noise", "No problem, I added it with no errors."],
    ["lower the gain", "Done"],
    ["How do I add a noise?", "I have added one for you."],
  ];
  const honest = [
    ["add a noise", "Nothing has been changed, since I can only read."],
    ["add a noise", "No operator was created."],
    ["add a noise", "I changed nothing."],
    ["add a noise", "Press Tab. Once it has been added, wire it."],
    ["fix the picture", "Its opacity was set to 0."],
    ["What did you do?", "I added a noise."],
    ["Why is it black?", "Its input has been removed."],
  ];
  for (const [request, answer] of claims) assert.ok(claimsChange(request, answer), answer);
  for (const [request, answer] of honest) assert.ok(!claimsChange(request, answer), answer);
});

Deno.test("an emergency is an order and nothing else, however it is shouted", () => {
  const orders = {
    "PANIC! blackout now": { tool: "panic", on: true },
    "go to blackout": { tool: "blackout", on: true },
    "black out everything, please": { tool: "blackout", on: true },
    "/blackout off": { tool: "blackout", on: false },
    "blackout?": undefined,
    "don't panic": undefined,
    "add a blackout": undefined,
    "go": undefined,
  };
  for (const [message, order] of Object.entries(orders)) {
    assert.deepEqual(emergencyIn(message), order, message);
  }
});
