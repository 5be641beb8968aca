// Finds the mentions in a message, and which of them are the bot's. Few channels say what the bot is called.
import { split } from "./typed.js";

/** @typedef {import("./message.js").Context} Context */
/**
 * `plain` is an `@name` that has no markup. `kept` stays in the text, though it may be the bot's.
 * @typedef {import("./typed.js").Mention & {plain?: boolean, kept?: boolean}} Mention
 */
/** @typedef {string | Mention} Part */
/**
 * @typedef {object} Bot
 * @property {string[]} names the `botNames` setting. If there are any, no other name is inferred
 * @property {string[]} likelyNames what OpenClaw's configuration calls the bot
 * @property {RegExp[]} patterns OpenClaw's mention patterns
 */

/** Not the `@` of an e-mail address, a package's scope or a version. */
const AT = String.raw`(?!(?<=\w)@(?:[\w-]+\.\w|\d|latest\b)|@[\w-]+/)@`;
const NAME = String.raw`[^\s@,:;，：；、]+`;

/**
 * @param {string} channel
 * @param {Context} context
 * @param {import("./typed.js").Typed["parts"]} typed
 * @param {Bot} bot
 * @returns {Part[]}
 */
export function withMentions(channel, context, typed, bot) {
  const names = knownNames(context, bot);
  const repliedTo = channel === "discord" ? context.ReplyToSender?.replace(/#\d+$/, "") : undefined;
  const plain = plainMention(repliedTo ? [...names, repliedTo] : names);
  const parts = /** @type {Part[]} */ (
    typed.flatMap((part) =>
      typeof part === "string" ? split(part, plain, ([, name]) => ({ name, plain: true })) : { ...part },
    )
  ).filter((part) => part !== "");
  const mentions = parts.filter((part) => typeof part !== "string");
  for (const mention of mentions) {
    const known = names.some((name) => same(name, mention.name) || name === mention.id);
    const matches = context.WasMentioned && bot.patterns.some((pattern) => pattern.test(`@${mention.name}`));
    if (known || matches) mention.who ??= "bot";
  }

  // If the bot is surely named and there is only one name, that is the bot's.
  const candidates = channel === "slack" ? mentions.filter((mention) => mention.id) : mentions;
  const only = new Set(candidates.map((mention) => mention.id ?? mention.name)).size === 1;
  const text = parts.filter((part) => typeof part === "string").join(" ");
  const inferred =
    only &&
    (channel === "slack"
      ? context.ExplicitlyMentionedBot || context.ChatType === "direct"
      : !bot.names.length &&
        !bot.patterns.some((pattern) => pattern.test(text)) &&
        (isSurelyNamed(channel, context) || (context.WasMentioned && same(repliedTo ?? "", candidates[0].name))));
  for (const mention of inferred ? candidates.filter(({ who }) => !who) : []) {
    // Feishu leaves the bot's name only in rich text. In other text this is `@codex` or a project, which pct must see.
    Object.assign(mention, { who: "bot", kept: channel === "feishu" });
  }
  return parts;
}

/**
 * Whether the channel would not have reported this message as it did, unless it mentions the bot.
 * @param {string} channel
 * @param {Context} context
 */
function isSurelyNamed(channel, context) {
  if (context.ChatType === "direct" || context.BotUsername) return false;
  // WeCom gives a bot only those messages of a group that mention it. An app, `wecom-agent:`, is no bot.
  if (channel === "wecom") return !context.OriginatingTo?.startsWith("wecom-agent:");
  // A reply to the bot counts as a mention too, except on Feishu.
  return context.ExplicitlyMentionedBot ?? (context.WasMentioned && (channel === "feishu" || !context.ReplyToId));
}

/**
 * Another bot may have a likely name, so that counts only if the channel does not deny a mention.
 * @param {Context} context
 * @param {Bot} bot
 */
function knownNames(context, bot) {
  if (context.BotUsername) return [context.BotUsername, ...bot.names];
  if (bot.names.length) return bot.names;
  const denied = context.ChatType !== "direct" && (context.ExplicitlyMentionedBot ?? context.WasMentioned) === false;
  return denied ? [] : [...bot.likelyNames, "OpenClaw"];
}

/**
 * A name ends at a space, unless it is one of these.
 * @param {string[]} names
 */
function plainMention(names) {
  const spaced = names
    .map((name) => [...name.replaceAll(/\s/g, "")].map((letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&")))
    .filter((letters) => letters.length)
    .toSorted((one, other) => other.length - one.length)
    .map((letters) => `${letters.join(" ?")}(?!${NAME})|`);
  return new RegExp(`${AT}(${spaced.join("")}${NAME})`, "giu");
}

/**
 * @param {string} one
 * @param {string} other
 */
function same(one, other) {
  return one.replaceAll(/\s/g, "").toLowerCase() === other.replaceAll(/\s/g, "").toLowerCase();
}
