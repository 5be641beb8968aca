import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { readMessage } from "../plugin/message.js";
import { discord, feishu, slack, telegram, wecom } from "./contexts.mjs";

const ORDER = "codex api: add search";
const NOT_OURS = undefined;
const COLLEAGUE = '<at user_id="ou_2">同事</at>';
const mentioned = true;

function read(context, bot) {
  return readMessage(context, { names: [], likelyNames: [], patterns: [], ...bot }, false);
}

/** Each row is a context, the text that pct gets, and what is known of the bot. */
function table(title, rows) {
  describe(title, () => {
    for (const [context, text, bot] of rows)
      it(JSON.stringify(context.RawBody), () => assert.equal(read(context, bot)?.text, text));
  });
}

table("on WeCom the only name in a group's message is the bot's", [
  [wecom(`@OpenClaw ${ORDER}`), ORDER],
  [wecom("@AI助手 /pct cancel"), "/pct cancel"],
  [wecom("@AI助手\u2005继续", { transport: "webhook" }), "继续"],
  [wecom(`${ORDER} @AI助手`), ORDER],
  [wecom("@AI助手 codex pin @types/node@24 for a@b.org"), "codex pin @types/node@24 for a@b.org"],
  [wecom(`@同事 ${ORDER} @AI助手`), NOT_OURS],
  [wecom(`@同事 ${ORDER}`, { transport: "agent" }), NOT_OURS],
  [wecom(ORDER), NOT_OURS],
  [wecom(ORDER, { ChatType: "direct" }), ORDER],
]);

table("a name that is set decides", [
  [wecom("@AI 助手 codex 通知 @同事"), "codex 通知 @同事", { names: ["AI 助手"] }],
  [wecom(`@同事 ${ORDER}`), NOT_OURS, { names: ["AI助手"] }],
  [wecom(`@AI助手二号 ${ORDER}`), NOT_OURS, { names: ["AI助手"] }],
  [discord(`@C++ Bot (dev), ${ORDER}`, { mentioned }), ORDER, { names: ["C++ Bot (dev)"] }],
  [slack("<@UBOT> codex credit <@UOTHER>"), "codex credit @Colleague (away)", { names: ["UBOT"] }],
  [slack("<@UOTHER> codex credit <@UBOT>"), NOT_OURS, { names: ["Code Bot"] }],
]);

table("on Discord a mention is a display name", [
  [discord(`@Open Claw ${ORDER}`, { mentioned }), ORDER],
  [discord(`@Code Bot ${ORDER}`, { mentioned }), ORDER, { likelyNames: ["Code Bot"] }],
  [discord(`@helper ${ORDER}`, { mentioned }), ORDER],
  [discord("@helper Is codex installed?", { mentioned }), "Is codex installed?"],
  [discord("@Code Bot go on", { mentioned, quote: "report", sender: "Code Bot#1234" }), "go on"],
  [discord(`@Open Claw ${ORDER}`), NOT_OURS],
  [discord(`@同事 ${ORDER}`), NOT_OURS],
  [discord(`@同事 ${ORDER} cc@helper`, { mentioned }), NOT_OURS],
  [discord(`@同事 ${ORDER}`, { mentioned, quote: "report", sender: "helper" }), NOT_OURS],
  [discord(`@同事 ${ORDER} as helper says`, { mentioned }), NOT_OURS, { patterns: [/helper/i] }],
  [discord(`@everyone ${ORDER}`, { mentioned }), NOT_OURS],
  [discord(`<@&77> ${ORDER}`), NOT_OURS],
]);

table("on Telegram the bot's name is known", [
  [telegram(`@Test_Bot ${ORDER}`, { mentioned }), ORDER],
  [telegram("/pct@test_bot status"), "/pct status"],
  [telegram("/pct@other_bot status"), NOT_OURS],
  [telegram(`@同事 ${ORDER}`), NOT_OURS],
  [telegram(`@同事 ${ORDER}`, { mentioned, quote: "report" }), NOT_OURS],
  [telegram("@codex add search", { kind: "direct" }), "@codex add search"],
]);

table("a group that needs no mention is heard, unless someone else is named", [
  [telegram("codex drop @Deprecated methods"), "codex drop @Deprecated methods"],
  [telegram("给 api 项目删除旧代码 @同事"), NOT_OURS],
  [telegram(ORDER, { extra: { GroupRequireMention: true } }), NOT_OURS],
  [telegram(ORDER, { extra: { InboundEventKind: "room_event" } }), NOT_OURS],
  [feishu(`请 ${COLLEAGUE} 删除旧代码`), NOT_OURS],
  [slack("could <@UOTHER> remove the old code", { mentioned }), NOT_OURS],
  [slack(`<!here> ${ORDER}`), NOT_OURS],
]);

table("on Feishu", [
  [feishu(`${COLLEAGUE} ${ORDER}`, { mentioned }), NOT_OURS],
  [feishu(`${COLLEAGUE} ${ORDER}`, { kind: "direct" }), NOT_OURS],
  [feishu("@codex add search", { mentioned }), "@codex add search"],
  [feishu(String.raw`codex web\-app: call f\(\)`), "codex web-app: call f()"],
  [feishu(String.raw`codex match \(a\)`), String.raw`codex match \(a\)`],
  [feishu(String.raw`codex match [a\-z]`), String.raw`codex match [a\-z]`],
]);

table("Slack's markup is undone", [
  [slack("<@UBOT> codex a &lt; b &amp;lt;\nweb: c"), "codex a < b &lt;\nweb: c"],
  [slack("codex fix <http://main.py|main.py> in <#C1|dev>"), "codex fix main.py in #dev"],
  [slack("codex read <https://a.test/?b&amp;c|this>"), "codex read this (https://a.test/?b&c)"],
  [slack("codex fix this:\n&gt; TypeError"), "codex fix this:\n> TypeError"],
  [slack("<@UBOT> /pct status", { kind: "direct" }), "/pct status"],
  [slack("<@UOTHER> codex ask <@UBOT>"), NOT_OURS],
]);

table("what is only forwarded or quoted is no order", [
  [feishu(`[Merged and Forwarded Messages]\n- ${ORDER}`, { kind: "direct" }), NOT_OURS],
  [telegram(ORDER, { extra: { ForwardedFrom: "Stranger" } }), NOT_OURS],
  [wecom("", { quote: ORDER, ChatType: "direct" }), NOT_OURS],
  [wecom("@AI助手", { quote: ORDER, transport: "webhook" }), NOT_OURS],
  [discord(`>>> note\n${ORDER}`), NOT_OURS],
  [slack(`&gt; ${ORDER}`), NOT_OURS],
]);

describe("a quote is kept apart from the sender's words", () => {
  for (const context of [
    wecom("@AI助手 继续", { quote: ORDER }),
    wecom("@AI助手 继续", { quote: ORDER, transport: "webhook" }),
    discord("继续", { mentioned, quote: ORDER }),
    discord(`> ${ORDER}\n继续`),
    slack(`&gt; ${ORDER}\n继续`),
    slack("继续", { mentioned, extra: { ReplyToId: "1.1", ThreadStarterBody: ORDER } }),
    telegram("继续", { mentioned, quote: ORDER }),
  ])
    it(`${context.Provider} ${JSON.stringify(context.RawBody)}`, () =>
      assert.deepEqual(read(context), { text: "继续", quoted: ORDER, unsure: false }));
});
