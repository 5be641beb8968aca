// Turns what pct has printed, or its failure, into a message for the chat. Neither shows a local path.
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { basename, join } from "node:path";

const ATTACHMENT = /(?:^|\n)MEDIA:(\/.*\.html)$/;
const NOT_ATTACHED =
  "The page cannot be attached here; `pct show RUN --html` prints it. 无法在这里附上页面，可用该命令生成。";
const CAUSE_CHARS = 600;
/** The folders of an absolute path, but not of a URL. A folder's name may hold a space. */
const FOLDERS = /(?:file:\/\/|(?<![\w/.~-])(?!(?<=:)\/\/)~?)\/(?:[^\s/:'"]+(?: [^\s/:'"=,，]+){0,2}\/)+/g;

/**
 * A last line `MEDIA:/file.html` becomes an attachment. OpenClaw sends HTML only from its own temporary folder, so
 * the file is copied there. `discard` removes the copy.
 * @param {string} output
 * @param {() => string} temporaryFolder
 * @returns {Promise<{payload: {text: string, mediaUrl?: string}, discard?: () => Promise<void>}>}
 */
export async function replyOf(output, temporaryFolder) {
  const file = ATTACHMENT.exec(output)?.[1];
  if (!file) return { payload: { text: output } };
  const text = output.replace(ATTACHMENT, "").trimEnd();
  let folder = "";
  const discard = () => rm(folder, { recursive: true, force: true }).catch(() => {});
  try {
    folder = await mkdtemp(join(temporaryFolder(), "pct-"));
    const mediaUrl = join(folder, basename(file));
    await copyFile(file, mediaUrl);
    return { payload: { text, mediaUrl }, discard };
  } catch {
    return { payload: withoutAttachment(text), discard };
  }
}

/** @param {string} text */
function withoutAttachment(text) {
  return { text: `${text}\n\n${NOT_ATTACHED}`.trimStart() };
}

/**
 * What is left for the hook's own reply. Web chat refuses an HTML file. Feishu's plugin cannot upload a file for
 * it ("runtime not initialized"), so there the file goes ahead as a message of its own.
 * @param {{text: string, mediaUrl?: string}} payload
 * @param {{channel: string, to?: string, accountId?: string, threadId?: string, replyToId?: string}} place
 * @param {import("./index.js").Host["cfg"]} cfg
 */
export async function forChannel(payload, { channel, to, accountId, threadId, replyToId }, cfg) {
  const { text, mediaUrl } = payload;
  if (!mediaUrl || (channel !== "feishu" && channel !== "webchat")) return payload;
  if (!to) return withoutAttachment(text);
  const { sendDurableMessageBatch } = await import("openclaw/plugin-sdk/channel-outbound");
  // The gateway's queue refuses a file while its database is busy.
  const file = { payloads: [{ mediaUrl }], skipQueue: true };
  return sendDurableMessageBatch({ cfg, channel, to, accountId, threadId, replyToId, ...file }).then(
    ({ status }) => (status === "sent" ? { text } : withoutAttachment(text)),
    () => withoutAttachment(text),
  );
}

/** @param {unknown} error */
export function failure(error) {
  const cause = String(error instanceof Error ? error.message : error)
    .replaceAll(FOLDERS, "")
    .slice(-CAUSE_CHARS)
    .replaceAll("`", "'")
    .replaceAll(/(MEDIA|\[)(?=[:[])/gi, "$1\u200B");
  return "pct failed. If this names no remedy, run `pct doctor` on the gateway's machine.\n```text\n" + cause + "\n```";
}
