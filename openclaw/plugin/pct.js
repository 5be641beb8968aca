// The two ways in which the plugin reaches pct. Neither goes through a shell.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** @typedef {{decision?: string, triggerReason?: string, quotedRun?: string | null, error?: string}} Plan */
/** @typedef {import("node:child_process").ChildProcessWithoutNullStreams} Child */

const INSTALLED = fileURLToPath(new URL("skills/persistent-code-terminal/bin/pct", import.meta.url));
const PLAN_LIMIT_MS = 20_000;
const CALL_LIMIT_MS = 120_000;
const COMPLAINT_CHARS = 8000;

/**
 * The gateway's own folder is no project, so pct starts in the home folder.
 * @param {string | undefined} command
 * @param {string[]} args
 * @returns {Child}
 */
function start(command, args) {
  const [program, ...first] = command ? [command] : existsSync(INSTALLED) ? ["bash", INSTALLED] : ["pct"];
  const child = spawn(program, [...first, ...args], { cwd: homedir() });
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8");
  child.stderr.setEncoding("utf8");
  return child;
}

/**
 * Its own children could hold the pipes open, and with them every chat.
 * @param {Child} child
 */
function abandon(child) {
  child.kill("SIGKILL");
  for (const pipe of child.stdio) pipe?.destroy();
}

/**
 * Resolves when a process has ended, to what it said of its failure.
 * @param {Child} child
 * @returns {Promise<string>}
 */
function ending(child) {
  let errors = "";
  child.stderr.on("data", (text) => (errors = (errors + text).slice(-COMPLAINT_CHARS)));
  return new Promise((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("close", (code, signal) => resolve(errors.trim() || `pct ended with ${signal ?? code}`));
  });
}

/**
 * Runs one command, and gives what it printed. If that is nothing, it has failed.
 * @param {string | undefined} command
 * @param {string[]} args
 * @param {string} input
 * @returns {Promise<string>}
 */
export async function call(command, args, input) {
  const child = start(command, args);
  const timer = setTimeout(() => abandon(child), CALL_LIMIT_MS);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  child.stdin.end(input);
  const complaint = await ending(child);
  clearTimeout(timer);
  if (!output.trim()) throw new Error(complaint);
  return output.trim();
}

/**
 * One lasting `route --parse-only --stream`, which answers in order. It starts again after a failure.
 * It also tells chats of runs that have lost their runner.
 */
export class Planner {
  /** @type {{child: Child, waiting: {resolve: (line: string) => void, reject: (error: Error) => void}[]} | undefined} */
  #stream;
  #command;

  /** @param {string | undefined} command */
  constructor(command) {
    this.#command = command;
  }

  open() {
    if (this.#stream) return this.#stream;
    const child = start(this.#command, ["route", "--parse-only", "--stream", "--watch-runs"]);
    this.#stream = { child, waiting: [] };
    const stream = this.#stream;
    createInterface({ input: child.stdout, crlfDelay: Infinity }).on("line", (line) =>
      stream.waiting.shift()?.resolve(line),
    );
    void ending(child).then((complaint) => {
      if (this.#stream === stream) this.#stream = undefined;
      for (const caller of stream.waiting.splice(0)) caller.reject(new Error(complaint));
    });
    return stream;
  }

  close() {
    this.#stream?.child.stdin.end();
    this.#stream = undefined;
  }

  /**
   * @param {object} request
   * @returns {Promise<Plan>}
   */
  async plan(request) {
    const { child, waiting } = this.open();
    const timer = setTimeout(() => abandon(child), PLAN_LIMIT_MS);
    try {
      /** @type {Promise<string>} */
      const answer = new Promise((resolve, reject) => waiting.push({ resolve, reject }));
      child.stdin.write(JSON.stringify(request) + "\n");
      return JSON.parse(await answer);
    } finally {
      clearTimeout(timer);
    }
  }
}
