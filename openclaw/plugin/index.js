// Hands the owner's coding messages to pct before the model sees them. All routing rules are pct's.
import { resolveCommandAuthorization } from "openclaw/plugin-sdk/command-auth-native";
import { originOf } from "./origin.js";
import { call, Planner } from "./pct.js";

/** @typedef {import("openclaw/plugin-sdk/core").OpenClawPluginApi} Api */
/** @typedef {import("openclaw/plugin-sdk/core").PluginHookReplyDispatchEvent} DispatchEvent */
/** @typedef {import("openclaw/plugin-sdk/core").PluginHookReplyDispatchContext} Host */
/** @typedef {{autoCodeRouting?: boolean, defaultProject?: string, command?: string}} Settings */

const ID = "persistent-code-terminal";
const COMMAND = /^\s*(?:@\S+\s+)?\/pct(?:@\S+)?(?:\s+|$)/i;
const OWNER_ONLY = "Only the owner can use pct. 只有所有者可以使用 pct。";
const REMIND_MS = 10 * 60_000;

/** @param {unknown} error */
function failure(error) {
  const cause = String(error instanceof Error ? error.message : error)
    .replaceAll("`", "'")
    .replaceAll(/(MEDIA|\[)(?=[:[])/gi, "$1\u200B");
  return "pct failed. If this names no remedy, run `pct doctor` on the gateway's machine.\n```text\n" + cause + "\n```";
}

/**
 * A forwarded message is someone else's words, and one that opens with another name is for someone else.
 * @param {DispatchEvent["ctx"]} message
 * @param {string} text
 */
function isMeantForTheBot(message, text) {
  const name = /^\s*(?:\/pct)?@(\w+)/i.exec(text)?.[1].toLowerCase();
  const forOthers =
    name && message.ChatType !== "direct" && !message.WasMentioned && name !== message.BotUsername?.toLowerCase();
  return !message.ForwardedFrom && !forOthers;
}

/**
 * @param {Host} host
 * @param {string} text
 */
function claim(host, text) {
  const queuedFinal = host.dispatcher.sendFinalReply({ text });
  host.recordProcessed("completed", { reason: ID });
  host.markIdle("message_completed");
  return { handled: true, queuedFinal, counts: host.dispatcher.getQueuedCounts() };
}

/**
 * @param {Settings} settings
 * @param {ReturnType<typeof originOf>} origin
 */
function routeArguments(settings, origin) {
  return [
    "route",
    "--detach",
    `--auto-code-routing=${settings.autoCodeRouting ?? false}`,
    `--conversation=${origin.conversation}`,
    `--reply-to=${origin.replyTo()}`,
    ...(origin.messageId ? [`--message-id=${origin.messageId}`] : []),
    ...(settings.defaultProject ? [`--default-project=${settings.defaultProject}`] : []),
    ...origin.images.map((file) => `--image=${file}`),
    "-",
  ];
}

export default {
  id: ID,
  name: "pct",

  /** @param {Api} api */
  register(api) {
    const settings = /** @type {Settings} */ (api.pluginConfig ?? {});
    const planner = new Planner(settings.command);
    /** @type {Map<string, number>} */
    const toldAt = new Map();
    api.registerService({ id: ID, start: () => void planner.open(), stop: () => planner.close() });

    api.on("reply_dispatch", async (event, host) => {
      const text = event.ctx.BodyForCommands ?? "";
      if (event.sendPolicy === "deny" || !text.trim() || !isMeantForTheBot(event.ctx, text)) return undefined;
      const isOwner = () =>
        resolveCommandAuthorization({ ctx: event.ctx, cfg: host.cfg, commandAuthorized: event.ctx.CommandAuthorized })
          .senderIsOwner;
      const origin = originOf(event, host.cfg);
      /** @type {(args: string[], input: string) => Promise<ReturnType<typeof claim>>} */
      const answer = async (args, input) =>
        claim(host, isOwner() ? await call(settings.command, args, input).catch(failure) : OWNER_ONLY);

      if (COMMAND.test(text))
        return answer(
          ["openclaw", "command", `--conversation=${origin.conversation}`, `--reply-to=${origin.replyTo()}`],
          text.replace(COMMAND, ""),
        );
      if (/^\s*\//.test(text)) return undefined;
      try {
        const { autoCodeRouting = false, defaultProject } = settings;
        const plan = await planner.plan({
          message: text,
          autoCodeRouting,
          conversation: origin.conversation,
          defaultProject,
        });
        if (plan.error) throw new Error(plan.error);
        // Someone else's talk of code is ordinary chat, unless it calls on an agent by name.
        const wanted =
          (plan.decision === "run" || plan.decision === "refused") &&
          (plan.triggerReason === "explicitPrefix" || isOwner());
        return wanted ? await answer(routeArguments(settings, origin), text) : undefined;
      } catch (error) {
        // Without pct nobody knows whether this was meant for it, so the message goes on to the model.
        api.logger.warn(`pct: ${String(error)}`);
        if (isOwner() && Date.now() - (toldAt.get(origin.conversation) ?? 0) > REMIND_MS) {
          toldAt.set(origin.conversation, Date.now());
          host.dispatcher.sendFinalReply({ text: failure(error) });
        }
        return undefined;
      }
    });
  },
};
