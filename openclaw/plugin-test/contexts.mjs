// Contexts as the channels' plugins build them, through the same functions of the pinned OpenClaw.
// WeCom is as of its plugin 2026.7.2, and Discord as of 2026.9.6.
import { buildChannelInboundEventContext } from "openclaw/plugin-sdk/channel-inbound";
import { finalizeInboundContext } from "openclaw/plugin-sdk/reply-dispatch-runtime";

/** Of a group. `transport` is `websocket`, `webhook` or `agent`. */
export function wecom(typed, { quote, transport = "websocket", ...more } = {}) {
  const webSocket = transport === "websocket";
  const body = webSocket ? typed || quote : quote ? `${typed}\n\n> ${quote}` : typed;
  return finalizeInboundContext({
    Body: body,
    RawBody: body,
    CommandBody: body,
    MessageSid: "m1",
    From: "wecom:group:g1",
    To: "wecom:g1",
    SenderId: "owner",
    AccountId: "default",
    ChatType: "group",
    Provider: "wecom",
    OriginatingChannel: "wecom",
    OriginatingTo: transport === "agent" ? "wecom-agent:owner" : "wecom:g1",
    CommandAuthorized: true,
    ...(webSocket && { WeComFrame: {}, ReplyToBody: quote }),
    ...more,
  });
}

/** `mentioned` is also true for `@everyone`, for a mention pattern and for a reply to the bot. */
export function discord(text, options) {
  return built("discord", text, options);
}

/** The plugin has removed the bot's mention from the text. */
export function feishu(text, { root, ...options } = {}) {
  return built("feishu", text, { ...options, extra: { RootMessageId: root, ...options.extra } });
}

export function telegram(text, options = {}) {
  return built("telegram", text, { ...options, extra: { BotUsername: "test_bot", ...options.extra } });
}

/** In the text, `UBOT` is the bot and `UOTHER` a colleague. */
export function slack(text, options = {}) {
  const names = ["<@UBOT> (Code Bot)", "<@UOTHER> (Colleague (away))"];
  const commandSourceText = names.reduce((all, name) => all.replaceAll(name.split(" ")[0], name), text);
  const named = text.includes("<@UBOT>");
  return built("slack", text.replaceAll(/<@\w+>|\s+/g, " "), {
    mentioned: named,
    ...options,
    extra: {
      RawBody: commandSourceText,
      ChannelContext: { chat: { commandSourceText, mentionStripPatterns: names } },
      ExplicitlyMentionedBot: named,
      ...options.extra,
    },
  });
}

function built(channel, text, { mentioned = false, kind = "group", quote, sender, thread, id = "m1", extra } = {}) {
  return buildChannelInboundEventContext({
    channel,
    messageId: id,
    from: `${channel}:owner`,
    sender: { id: "owner" },
    conversation: { kind, id: "g1", threadId: thread },
    route: { agentId: "main", accountId: "default", routeSessionKey: "agent:main:g1" },
    reply: { to: "channel:g1" },
    message: { rawBody: text, commandBody: text },
    access: { mentions: { wasMentioned: mentioned, requireMention: false }, commands: { authorized: true } },
    supplemental: { quote: quote && { id: "m0", body: quote, sender } },
    extra,
  });
}
