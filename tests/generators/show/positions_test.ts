import assert from "node:assert/strict";
import { join } from "node:path";
import { pixelSheet, planWall } from "../../../src/generators/show/library.ts";
import { cli, scratch } from "../../support/tdmcp.ts";
import { refuses } from "./_support.ts";

function places(positions: string, options = {}): string {
  const { x, y } = planWall({ positions, ...options }).layout;
  return [...x].map((across, at) => `${across},${y[at]}`).join(" ");
}

Deno.test("positions read the same however a spreadsheet saved them", () => {
  const sheets = [
    "x,y\n0,0\n0.5,0\n1.5,1\n",
    "\ufeffX,Y\r\n0,0\r\n\r\n0.5,0\r\n1.5,1\r\n,\r\n",
    "Stage left, rev 2\n\nLED;X (m);Y (m)\n1;0;0\n2;0,5;0\n3;1,5;1\n",
    "y\tname\tx\nm\t\tm\n0\ta\t0\n0\tb\t0.5\n1\tc\t1.5\n",
    'sep=,\n"Pixel #","x","y"\n"3","1,5","1"\n"1","0","0"\n"2","0,5","0"\n',
    "0,0\n0.5,0\n1.5,1\n",
    "0;0\n0,5;0\n1,5;1\n",
    "u,v\n0,1\n0.5,1\n1.5,0\n",
  ];
  for (const sheet of sheets) assert.equal(places(sheet), "0,0 341,0 1023,682", sheet);
});

Deno.test("whole numbers count pixels, and y can grow upward", () => {
  assert.equal(places("x,y\n-1,5\n2,7\n"), "0,0 3,2");
  assert.equal(places("x,y\n-1,5\n2,7\n", { y_up: true }), "0,2 3,0");
});

Deno.test("a patch sheet reads back as the same wall", () => {
  const plan = planWall({ width: 6, height: 4, panel_width: 3, start: "bottom-right" });
  assert.equal(pixelSheet(planWall({ positions: pixelSheet(plan) })), pixelSheet(plan));
});

Deno.test("positions that cannot be trusted are refused, by line", async () => {
  const cases = [
    ["x,y\n0,0\n1,\n", /Line 3 .* nothing where column 2/],
    ["x,y\n0,0\n#REF!,1\n", /Line 3 .*"#REF!"/],
    ['x,y\n"1,250",0\n', /Line 2 .* two ways/],
    ["x;y\n0,5;0\n1.250;0\n", /Line 3 .* two ways/],
    ["pixel,x,y\n1,0,0\n1,1,0\n", /second pixel 1/],
    ["pixel,x,y\n1,0,0\n3,1,0\n", /from pixel 1 to 3/],
    ["1,0,0\n2,1,0\n", /no columns headed x and y/],
    ["x,y\n", /no rows/],
  ];
  for (const [sheet, pattern] of cases) await refuses(() => places(sheet), pattern);
});

Deno.test("the command line reads positions, and writes the papers beside the network", async () => {
  const cwd = scratch();
  Deno.writeTextFileSync(join(cwd, "arch.csv"), "x;y\r\n0;0\r\n4;2\r\n");
  const built = await cli(["build", "led-wall", "--set", "positions=arch.csv", "-o", "wall.tdn"], {
    cwd,
  });
  assert.equal(built.code, 0, built.stderr);
  assert.match(Deno.readTextFileSync(join(cwd, "wall-patch.csv")), /\r\n2,4,2,0,4,RGB,/);
  assert.match(Deno.readTextFileSync(join(cwd, "wall-wiring.svg")), /^<svg/);
});
