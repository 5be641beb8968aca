// Where a message came from, in the terms that pct takes.
import { channelOf } from "./message.js";

/** @typedef {import("./index.js").DispatchEvent} DispatchEvent */

const MIN_SECRET_CHARS = 8;

/**
 * @param {DispatchEvent} event
 * @param {import("./index.js").Host["cfg"]} config
 * @param {string} [threadsConversation] the conversation in which pct has answered in this message's thread before
 */
export function originOf(event, config, threadsConversation) {
  const message = event.ctx;
  const channel = channelOf(message);
  const chat =
    channel === "webchat"
      ? { channel, sessionKey: event.sessionKey }
      : { channel, to: message.OriginatingTo, accountId: message.AccountId };
  const place = { ...chat, ...answerPlace(message) };
  const conversation =
    threadsConversation ?? [...Object.values(chat), ...(channel === "webchat" ? [] : [topicOf(message)])].join("|");
  return {
    conversation,
    place,
    messageId: message.MessageSid && `${conversation}|${message.MessageSid}`,
    images: (message.media ?? []).flatMap((file) =>
      file.path && (file.kind === "image" || file.contentType?.startsWith("image/")) ? [file.path] : [],
    ),
    replyTo: () =>
      JSON.stringify({ ...place, cli: [process.execPath, process.argv[1]], withhold: secretVariables(config) }),
  };
}

/**
 * The part of a chat that is a conversation of its own. A thread on Slack or Feishu is not, because any message can
 * become one: an order, the thread under it and the thread under its report must all be one conversation.
 * @param {DispatchEvent["ctx"]} message
 */
function topicOf(message) {
  switch (channelOf(message)) {
    case "slack":
      return undefined;
    case "feishu":
      // Only a session that is scoped to topics tells a topic from a chain of replies.
      return /:topic:(omt_[^:]+)/.exec(message.ConversationRoutePeerId ?? "")?.[1];
    default:
      return message.MessageThreadId;
  }
}

/**
 * Where in the chat OpenClaw puts its own answer to this message.
 * @param {DispatchEvent["ctx"]} message
 * @returns {{threadId?: string, replyToId?: string}}
 */
function answerPlace(message) {
  // A thread in a direct chat on Slack has only a `TransportThreadId`.
  const threadId = (message.MessageThreadId ?? message.TransportThreadId)?.toString();
  if (threadId || channelOf(message) !== "feishu") return { threadId };
  // Feishu reaches a topic only by a reply to one of its messages, and the first of those has no root.
  if (message.ChatType === "direct") return message.RootMessageId ? { replyToId: message.MessageSid } : {};
  return message.RootMessageId ? { threadId: message.MessageSid } : { replyToId: message.MessageSid };
}

/**
 * The names of the variables from which the gateway's own credentials came.
 * @param {import("./index.js").Host["cfg"]} config
 */
function secretVariables(config) {
  const secrets = new Set();
  JSON.stringify([config.gateway, config.channels, config.hooks], (key, value) => {
    if (typeof value === "string" && value.length >= MIN_SECRET_CHARS && /token|secret|password|key/i.test(key))
      secrets.add(value);
    return value;
  });
  return Object.keys(process.env).filter((name) => secrets.has(process.env[name]));
}
