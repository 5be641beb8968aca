// The words as the sender typed them, apart from what they forward or quote. Each channel has its own markup.

/** @typedef {import("./message.js").Context} Context */
/**
 * A mention that the channel has marked up.
 * @typedef {{name: string, id?: string, who?: "bot" | "other"}} Mention
 */
/** @typedef {{parts: (string | Mention)[], quoted?: string}} Typed */

const FORWARD_HEADING = /^\[(?:Merged and )?Forwarded [Mm]essage/m;
const OPENING_QUOTE = /^(?:> ?(?!>).*(?:\n|$))+|^>>> ?[^]*/;
const FEISHU_MENTION = /<at user_id="([^"]*)">([^<]*)<\/at>/g;
const FEISHU_ESCAPED = /\\([\\`*_{}[\]()#+\-!|>~])/g;
const WECOM_QUOTE = "\n\n> ";

/** @type {Record<string, (context: Context) => Typed>} */
const READERS = { discord, feishu, slack, wecom };

/**
 * A forwarded message has no parts, because none of it is the sender's.
 * @param {string} channel
 * @param {Context} context
 * @returns {Typed}
 */
export function typedIn(channel, context) {
  if (context.ForwardedFrom || context.CommandInterpretationSuppressed) return { parts: [] };
  const typed = READERS[channel]?.(context) ?? { parts: [context.BodyForCommands ?? ""] };
  return { parts: typed.parts, quoted: context.ReplyToBody || typed.quoted || undefined };
}

/** @param {Context} context */
function feishu(context) {
  const text = context.BodyForCommands ?? "";
  if (text.search(FORWARD_HEADING) === 0) return { parts: [] };
  // The Feishu plugin has removed the bot's own tag.
  const parts = split(text, FEISHU_MENTION, ([, id, name]) => ({ id, name: decode(name), who: "other" }));
  return { parts: parts.length === 1 && isEscapedPost(text, context) ? [text.replace(FEISHU_ESCAPED, "$1")] : parts };
}

/**
 * Rich text arrives as Markdown, with nothing to mark it as such. Only rich text has both words and pictures.
 * Otherwise it shows by escaping every special character, including some that nobody escapes by hand.
 * @param {string} text
 * @param {Context} context
 */
function isEscapedPost(text, context) {
  if (context.media?.length) return true;
  return /\\[-_`!#>~]/.test(text) && !/[\\`*_{}[\]()#+\-!|>~]/.test(text.replace(FEISHU_ESCAPED, ""));
}

/**
 * Slack's `BodyForCommands` has lost its mentions and line ends, and `RawBody` has shared messages added to it.
 * @param {Context} context
 */
function slack(context) {
  const raw = context.RawBody ?? "";
  const shared = raw.search(FORWARD_HEADING);
  const chat = /** @type {{commandSourceText?: string, mentionStripPatterns?: string[]}} */ (
    context.ChannelContext?.chat ?? {}
  );
  let source = chat.commandSourceText ?? (shared < 0 ? raw : raw.slice(0, shared));
  // The Slack plugin writes a name after each mention: `<@U1> (name)`.
  for (const named of chat.mentionStripPatterns ?? []) {
    const [, id, name] = /^<@(\w+)> \(([^]*)\)$/.exec(named) ?? [];
    if (id) source = source.replaceAll(named, () => `<@${id}|${name.replaceAll(/[<>]/g, "")}>`);
  }
  const { text, quoted } = withoutOpeningQuote(source.replaceAll(/^(?:&gt;)+/gm, decode));
  const other = shared < 0 ? context.ThreadStarterBody : raw.slice(shared).replace(/^.*\n?/, "");
  return {
    parts: split(text, /<([^<>|]+)(?:\|([^<>]*))?>/g, slackTag).map((it) => (typeof it === "string" ? decode(it) : it)),
    quoted: decode(quoted ?? other ?? ""),
  };
}

/**
 * @param {string[]} tag
 * @returns {string | Mention}
 */
function slackTag([, target, label]) {
  if (target.startsWith("@")) return { id: target.slice(1), name: label ?? target.slice(1) };
  if (target.startsWith("!date")) return label ?? "";
  if (target.startsWith("!")) return { name: (label ?? target).replace(/^[@!]/, ""), who: "other" };
  if (target.startsWith("#")) return label ? `#${label}` : target;
  // Slack makes a link of anything that looks like one, such as `main.py`.
  return !label ? target : target.endsWith(label) ? label : `${label} (${target})`;
}

/**
 * The Discord plugin writes a user's mention as plain `@name`, and leaves forwarded messages out.
 * @param {Context} context
 */
function discord(context) {
  const { text, quoted } = withoutOpeningQuote(context.BodyForCommands ?? "");
  const crowds = /<@&(\d+)>|@(everyone|here)\b/g;
  return { parts: split(text, crowds, ([, role, all]) => ({ name: role ?? all, who: "other" })), quoted };
}

/**
 * Over its WebSocket the WeCom plugin puts the quote in place of an empty text. Over its webhook it appends the quote.
 * @param {Context} context
 */
function wecom(context) {
  const text = context.BodyForCommands ?? "";
  if ("WeComFrame" in context) return { parts: text === context.ReplyToBody ? [] : [text] };
  const quote = text.indexOf(WECOM_QUOTE);
  if (quote < 0) return { parts: text.startsWith("> ") ? [] : [text] };
  return { parts: [text.slice(0, quote)], quoted: text.slice(quote + WECOM_QUOTE.length) };
}

/**
 * A block quote that opens a message is what the message answers. A later one is the sender's own material.
 * @param {string} message
 * @returns {{text: string, quoted?: string}}
 */
function withoutOpeningQuote(message) {
  const quote = OPENING_QUOTE.exec(message)?.[0];
  return { text: message.slice(quote?.length ?? 0), quoted: quote?.replaceAll(/^>+ ?/gm, "").trim() };
}

/** @param {string} text */
function decode(text) {
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

/**
 * The text between the matches, and what `read` makes of each match.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: string[]) => string | Mention} read
 */
export function split(text, pattern, read) {
  /** @type {(string | Mention)[]} */
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(end, match.index), read(match));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}
