// Where a message came from, in the terms that pct takes.

/** @typedef {import("./index.js").DispatchEvent} DispatchEvent */

const MIN_SECRET_CHARS = 8;

/**
 * @param {DispatchEvent} event
 * @param {import("./index.js").Host["cfg"]} config
 */
export function originOf(event, config) {
  const message = event.ctx;
  const channel = message.OriginatingChannel ?? message.Provider;
  const place =
    channel === "webchat"
      ? { channel, sessionKey: event.sessionKey }
      : {
          channel,
          to: message.OriginatingTo,
          accountId: message.AccountId,
          threadId: message.MessageThreadId?.toString(),
        };
  const conversation = Object.values(place).join("|");
  return {
    conversation,
    messageId: message.MessageSid && `${conversation}|${message.MessageSid}`,
    images: (message.media ?? []).flatMap((file) =>
      file.path && (file.kind === "image" || file.contentType?.startsWith("image/")) ? [file.path] : [],
    ),
    replyTo: () =>
      JSON.stringify({ ...place, cli: [process.execPath, process.argv[1]], withhold: secretVariables(config) }),
  };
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
