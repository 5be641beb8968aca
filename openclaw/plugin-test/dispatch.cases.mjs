// The plugin's hook, with a stand-in for pct that plans to run everything and prints its arguments.
import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import plugin from "../plugin/index.js";
import { discord, feishu, slack, wecom } from "./contexts.mjs";

const STAND_IN = `#!${process.execPath}
if (!process.argv.includes("--stream")) console.log(JSON.stringify(process.argv.slice(2)));
else require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { message, quoted } = JSON.parse(line);
  const triggerReason = message.startsWith("codex") ? "explicitPrefix" : "heuristic";
  console.log(JSON.stringify({ decision: "run", triggerReason, quotedRun: quoted === "report" ? "r1" : null }));
});`;

/** Gives a function from a context to pct's options. Each message meets a new plugin, as after a restart. */
function gateway() {
  const folder = mkdtempSync(join(tmpdir(), "gateway"));
  const command = join(folder, "pct.cjs");
  writeFileSync(command, STAND_IN, { mode: 0o700 });
  return async (ctx) => {
    let hook, service, answer;
    plugin.register({
      pluginConfig: { command },
      logger: { warn: assert.fail },
      runtime: { state: { resolveStateDir: () => folder }, agent: { resolveAgentIdentity: () => undefined } },
      registerService: (given) => (service = given),
      on: (_name, given) => (hook = given),
    });
    const dispatcher = { sendFinalReply: ({ text }) => (answer = text), getQueuedCounts() {} };
    const cfg = { commands: { ownerAllowFrom: ["owner"] } };
    await hook({ ctx }, { cfg, dispatcher, recordProcessed() {}, markIdle() {} }).finally(service.stop);
    return answer && Object.fromEntries(JSON.parse(answer).map((word) => word.split(/=(.*)/)));
  };
}

describe("a reply in a group that names nobody", () => {
  it("is for pct if it quotes a run's report or calls on an agent", async () => {
    const say = gateway();

    assert.equal((await say(feishu("继续", { quote: "report", root: "om_1" })))["--quoted-run"], "r1");
    assert.equal((await say(discord("codex fix it", { quote: "it fails" })))["--quoted-run"], undefined);
    assert.equal(await say(discord("please remove it", { quote: "it fails" })), undefined);
    assert.equal(await say(slack("please remove it", { extra: { ReplyToId: "1.1" } })), undefined);
  });

  it("is for pct in a Feishu topic where pct has answered, and has that topic's conversation", async () => {
    const say = gateway();
    const extra = { ConversationRoutePeerId: "g1:topic:omt_1" };
    const order = await say(feishu("codex add a", { id: "om_1", extra }));

    const later = await say(feishu("继续", { quote: "codex add a", root: "om_1" }));

    assert.equal(later["--conversation"], order["--conversation"]);
    assert.notEqual((await say(feishu("codex add b")))["--conversation"], order["--conversation"]);
    assert.equal(await say(feishu("继续", { quote: "lunch?", root: "om_2" })), undefined);
  });
});

describe("the answer's place", () => {
  for (const [title, context, place] of [
    ["a WeCom group", wecom("@AI助手 /pct cancel"), { to: "wecom:g1" }],
    ["a Discord thread", discord("@Open Claw codex add a", { mentioned: true, thread: "t1" }), { threadId: "t1" }],
    ["a Slack thread", slack("codex add a", { thread: "1.1" }), { threadId: "1.1" }],
    ["a Feishu topic with a session", feishu("codex add a", { root: "om_1", thread: "om_1" }), { threadId: "om_1" }],
    ["a reply in a direct chat on Feishu", feishu("codex a", { kind: "direct", root: "om_1" }), { replyToId: "m1" }],
  ])
    it(`is ${title}`, async () =>
      assert.partialDeepStrictEqual(JSON.parse((await gateway()(context))["--reply-to"]), place));
});
