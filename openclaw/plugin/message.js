// Reads a channel's context: what the sender said, what they quote, and whether they said it to the bot.
import { withMentions } from "./mentions.js";
import { typedIn } from "./typed.js";

/** @typedef {import("./index.js").DispatchEvent["ctx"]} Context */
/** @typedef {import("./mentions.js").Part} Part */
/**
 * @typedef {object} Message
 * @property {string} text the sender's own words, without the bot's name
 * @property {string} [quoted] the text of the message that this one replies to
 * @property {boolean} unsure it answers an unknown person in a group, so its words must show that it is for pct
 */

/** @param {Context} context */
export function channelOf(context) {
  return context.OriginatingChannel ?? context.Provider ?? "";
}

/**
 * Gives nothing for a message that is not for the bot, or that has no words of the sender's own.
 * @param {Context} context
 * @param {import("./mentions.js").Bot} bot
 * @param {boolean} inOurThread whether pct has answered in the thread or chain of replies that this is part of
 * @returns {Message | undefined}
 */
export function readMessage(context, bot, inOurThread) {
  const channel = channelOf(context);
  const typed = typedIn(channel, context);
  const parts = withMentions(channel, context, typed.parts.map(withCommandsMentionFirst), bot);
  const text = textOf(parts);
  const addressee = addresseeOf(context, parts, inOurThread);
  return text && addressee !== "other" ? { text, quoted: typed.quoted, unsure: addressee === "unknown" } : undefined;
}

/**
 * `/pct@name` is Telegram's way to write `@name /pct`.
 * @param {Part} part
 * @param {number} index
 */
function withCommandsMentionFirst(part, index) {
  return index === 0 && typeof part === "string" ? part.replace(/^\s*(\/pct)(@\S+)/i, "$2 $1") : part;
}

/**
 * @param {Context} context
 * @param {Part[]} parts
 * @param {boolean} inOurThread
 * @returns {"bot" | "other" | "unknown"}
 */
function addresseeOf(context, parts, inOurThread) {
  const channel = channelOf(context);
  const words = parts.filter((part) => typeof part !== "string" || part.trim());
  const mentions = words.filter((part) => typeof part !== "string");
  const opening = words[0] === mentions[0] ? mentions[0] : undefined;
  if (context.ChatType === "direct" || channel === "webchat") return opening?.who === "other" ? "other" : "bot";
  if (opening) return opening.who === "bot" ? "bot" : "other";

  // Only Feishu's `WasMentioned` is never set by a mere reply. Its plugin removes the mention from the text.
  const named = context.ExplicitlyMentionedBot || (channel === "feishu" && context.WasMentioned);
  if (named || mentions.some((mention) => mention.who === "bot")) return "bot";
  // A plain `@word` within a sentence is more likely code than a name.
  if (mentions.some((mention) => !mention.plain || mention === words.at(-1))) return "other";
  if (context.WasMentioned) return "bot";

  const needsNoMention = context.WasMentioned === false && !context.GroupRequireMention;
  if (!needsNoMention || context.InboundEventKind === "room_event") return "other";
  const isReply = context.ReplyToBody || context.RootMessageId || (channel === "slack" && context.ReplyToId);
  return isReply && !inOurThread ? "unknown" : "bot";
}

/**
 * The bot's name is left out where it opens or ends the message.
 * @param {Part[]} parts
 */
function textOf(parts) {
  const keeps = (/** @type {Part} */ part) =>
    typeof part === "string" ? part.trim() : part.who !== "bot" || part.kept;
  const first = parts.findIndex(keeps);
  const text = parts
    .slice(first, parts.findLastIndex(keeps) + 1)
    .map((part) => (typeof part === "string" ? part : `@${part.name}`))
    .join("");
  return (first > 0 ? text.replace(/^\s*[,:，：]/, "") : text).trim();
}
