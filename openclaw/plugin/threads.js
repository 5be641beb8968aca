// Remembers the Feishu threads in which pct has answered. Feishu does not say whose message a reply quotes.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { channelOf } from "./message.js";

/** @typedef {import("./message.js").Context} Context */

const FILE = "pct-threads.json";
const KEPT = 2000;

/** The conversation of each such thread, by the id of its first message. A file keeps them over a restart. */
export class Threads {
  #folder;
  #warn;

  /**
   * @param {() => string} folder
   * @param {(warning: string) => void} warn
   */
  constructor(folder, warn) {
    this.#folder = folder;
    this.#warn = warn;
  }

  /** @param {Context} context */
  conversationOf(context) {
    return isFeishuGroup(context) && context.RootMessageId ? this.#read().get(context.RootMessageId) : undefined;
  }

  /**
   * @param {Context} context
   * @param {string} conversation
   */
  join(context, conversation) {
    const root = context.RootMessageId ?? context.MessageSid;
    if (!isFeishuGroup(context) || !root) return;
    const others = [...this.#read()].filter(([id]) => id !== root);
    try {
      const file = join(this.#folder(), FILE);
      writeFileSync(`${file}.new`, JSON.stringify([...others, [root, conversation]].slice(-KEPT)), { mode: 0o600 });
      renameSync(`${file}.new`, file);
    } catch (error) {
      this.#warn(`pct: ${String(error)}`);
    }
  }

  /** @returns {Map<string, string>} */
  #read() {
    try {
      return new Map(JSON.parse(readFileSync(join(this.#folder(), FILE), "utf8")));
    } catch {
      return new Map();
    }
  }
}

/** @param {Context} context */
function isFeishuGroup(context) {
  return channelOf(context) === "feishu" && context.ChatType !== "direct";
}
