import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import { failure, replyOf } from "../plugin/reply.js";

describe("a failure keeps only the name of a file", () => {
  for (const [cause, shown] of [
    ["/home/me/.config/pct/config.yaml:3: bad", "config.yaml:3: bad"],
    ["spawn /opt/my tools/bin/pct ENOENT", "spawn pct ENOENT"],
    ["无法读取/home/用户/a.yaml，见 '~/.pct/b.log'", "无法读取a.yaml，见 'b.log'"],
    ["at file:///srv/x/index.js, PATH=/a/b:/c/d", "at index.js, PATH=b:d"],
    ["see https://a.test/b/c and/or /pct status", "see https://a.test/b/c and/or /pct status"],
  ])
    it(cause, () => assert.equal(failure(new Error(cause)).split("\n")[2], shown));
});

describe("an attachment", () => {
  it("is a copy, which can be discarded", async () => {
    const file = join(mkdtempSync(join(tmpdir(), "state ")), "a.html");
    writeFileSync(file, "page");

    const { payload, discard } = await replyOf(`Here\n\nMEDIA:${file}`, tmpdir);

    assert.deepEqual([payload.text, readFileSync(payload.mediaUrl, "utf8")], ["Here", "page"]);
    await discard();
    assert.deepEqual([existsSync(payload.mediaUrl), existsSync(file)], [false, true]);
  });

  it("that is missing is reported without its path", async () => {
    const { payload } = await replyOf("Here\nMEDIA:/no/such.html", tmpdir);

    assert.match(payload.text, /^Here\n\nThe page cannot be attached[^/]*$/);
    assert.equal(payload.mediaUrl, undefined);
  });
});
