import assert from "node:assert/strict";
import { join } from "node:path";
import { readBytes, writeAtomic } from "../../src/base/files.ts";
import { cli, HOME, scratch } from "../support/tdmcp.ts";

const onUnix = { ignore: Deno.build.os === "windows" };

Deno.test("a link to a file that is not there yet stays a link", () => {
  const [link, target] = [join(scratch(), "link"), join(scratch(), "new", "target")];
  Deno.symlinkSync(target, link, { type: "file" });
  writeAtomic(link, "text");
  assert.ok(Deno.lstatSync(link).isSymlink);
  assert.equal(Deno.readTextFileSync(target), "text");
});

Deno.test("a link that leads to itself is named", onUnix, () => {
  const link = join(scratch(), "link");
  Deno.symlinkSync(link, link);
  assert.throws(() => writeAtomic(link, ""), /leads to itself/);
});

Deno.test("a file keeps its permissions, and a read-only one its content", onUnix, () => {
  const file = join(scratch(), "n".repeat(250));
  writeAtomic(file, "first", { mode: 0o777 });
  writeAtomic(file, "second");
  assert.equal(Deno.statSync(file).mode & 0o777, 0o777);
  Deno.chmodSync(file, 0o444);
  assert.throws(() => writeAtomic(file, "third"), /is read-only/);
  assert.equal(Deno.readTextFileSync(file), "second");
});

Deno.test("a device that never ends is refused at the limit", onUnix, () => {
  assert.throws(() => readBytes("/dev/zero", { limit: 3e6 }), { code: "limit" });
});

Deno.test("output may go to standard output or to a device", onUnix, async () => {
  const cwd = scratch();
  const build = (...flags) => cli(["build", "feedback", ...flags], { cwd });
  const [plain, dash, named, nowhere] = await Promise.all(
    [[], ["-o", "-"], ["-o", "/dev/stdout"], ["-o", "/dev/null"]].map((flags) => build(...flags)),
  );
  assert.match(plain.stdout, /feedbackTOP/);
  assert.deepEqual([dash.stdout, named.stdout, nowhere.code], [plain.stdout, plain.stdout, 0]);
  assert.deepEqual([...Deno.readDirSync(cwd)], []);
});

Deno.test("folders under TDMCP_HOME are private, and no others", onUnix, () => {
  const [ours, theirs] = [join(HOME, "vault"), join(scratch(), "show")];
  const usual = join(scratch(), "usual");
  Deno.mkdirSync(usual);
  for (const folder of [ours, theirs]) writeAtomic(join(folder, "note"), "");
  assert.equal(Deno.statSync(ours).mode & 0o077, 0);
  assert.equal(Deno.statSync(theirs).mode, Deno.statSync(usual).mode);
  assert.throws(() => writeAtomic(join(ours, "note", "inner"), ""), /note is a file/);
});
