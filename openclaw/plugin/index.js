// Hands the owner's coding messages to pct before the model sees them. All routing rules are pct's.
import { buildMentionRegexes } from "openclaw/plugin-sdk/channel-inbound";
import { resolveCommandAuthorization } from "openclaw/plugin-sdk/command-auth-native";
import { resolvePreferredOpenClawTmpDir } from "openclaw/plugin-sdk/temp-path";
import { channelOf, readMessage } from "./message.js";
import { originOf } from "./origin.js";
import { call, Planner } from "./pct.js";
import { failure, forChannel, replyOf } from "./reply.js";
import { Threads } from "./threads.js";

/** @typedef {import("openclaw/plugin-sdk/core").OpenClawPluginApi} Api */
/** @typedef {import("openclaw/plugin-sdk/core").PluginHookReplyDispatchEvent} DispatchEvent */
/** @typedef {import("openclaw/plugin-sdk/core").PluginHookReplyDispatchContext} Host */
/** @typedef {ReturnType<typeof originOf>} Origin */
/** @typedef {{autoCodeRouting?: boolean, botNames?: string[], defaultProject?: string, command?: string}} Settings */

const ID = "persistent-code-terminal";
const COMMAND = /^(?:@\S+\s+)?\/pct(?:\s+|$)/i;
const OWNER_ONLY = "Only the owner can use pct. 只有所有者可以使用 pct。";
const REMIND_MS = 10 * 60_000;

/**
 * @param {Api} api
 * @param {DispatchEvent["ctx"]} context
 * @param {Host["cfg"]} config
 * @returns {import("./mentions.js").Bot}
 */
function botOf(api, context, config) {
  const channel = config.channels?.[channelOf(context)];
  const identity = context.AgentId ? api.runtime.agent.resolveAgentIdentity(config, context.AgentId) : undefined;
  return {
    names: /** @type {Settings} */ (api.pluginConfig ?? {}).botNames ?? [],
    likelyNames: [identity?.name, channel?.name, channel?.accounts?.[context.AccountId ?? ""]?.name].filter(Boolean),
    patterns: buildMentionRegexes(config, context.AgentId),
  };
}

/**
 * @param {Host} host
 * @param {string} output
 * @param {Origin["place"]} place
 */
async function claim(host, output, place) {
  const { payload, discard } = await replyOf(output, resolvePreferredOpenClawTmpDir);
  const queuedFinal = host.dispatcher.sendFinalReply(await forChannel(payload, place, host.cfg));
  if (discard) void host.dispatcher.waitForIdle().then(discard, discard);
  host.recordProcessed("completed", { reason: ID });
  host.markIdle("message_completed");
  return { handled: true, queuedFinal, counts: host.dispatcher.getQueuedCounts() };
}

/**
 * @param {Origin} origin
 * @param {import("./pct.js").Plan} plan
 */
function chatArguments(origin, plan) {
  return [
    `--conversation=${origin.conversation}`,
    `--reply-to=${origin.replyTo()}`,
    ...(origin.messageId ? [`--message-id=${origin.messageId}`] : []),
    ...(plan.quotedRun ? [`--quoted-run=${plan.quotedRun}`] : []),
    ...origin.images.map((file) => `--image=${file}`),
  ];
}

/** @param {Settings} settings */
function routeArguments(settings) {
  return [
    "route",
    "--detach",
    `--auto-code-routing=${settings.autoCodeRouting ?? false}`,
    ...(settings.defaultProject ? [`--default-project=${settings.defaultProject}`] : []),
  ];
}

export default {
  id: ID,
  name: "pct",

  /** @param {Api} api */
  register(api) {
    const settings = /** @type {Settings} */ (api.pluginConfig ?? {});
    const planner = new Planner(settings.command);
    const threads = new Threads(() => api.runtime.state.resolveStateDir(), api.logger.warn);
    /** @type {Map<string, number>} */
    const toldAt = new Map();
    api.registerService({ id: ID, start: () => void planner.open(), stop: () => planner.close() });

    api.on("reply_dispatch", async (event, host) => {
      if (event.sendPolicy === "deny") return undefined;
      const threadsConversation = threads.conversationOf(event.ctx);
      const message = readMessage(event.ctx, botOf(api, event.ctx, host.cfg), threadsConversation !== undefined);
      if (!message) return undefined;
      const { text, quoted } = message;
      const owner = resolveCommandAuthorization({
        ctx: event.ctx,
        cfg: host.cfg,
        commandAuthorized: event.ctx.CommandAuthorized,
      }).senderIsOwner;
      const origin = originOf(event, host.cfg, threadsConversation);
      /** @type {(args: string[], input: string) => ReturnType<typeof claim>} */
      const answer = async (args, input) => {
        if (!owner) return claim(host, OWNER_ONLY, origin.place);
        threads.join(event.ctx, origin.conversation);
        return claim(host, await call(settings.command, args, input).catch(failure), origin.place);
      };

      const { autoCodeRouting = false, defaultProject } = settings;
      const ask = () =>
        planner.plan({
          message: text,
          quoted,
          owner,
          autoCodeRouting,
          conversation: origin.conversation,
          defaultProject,
        });

      if (COMMAND.test(text)) {
        // A command needs the planner only to know which run it quotes.
        /** @type {import("./pct.js").Plan} */
        const plan = quoted && owner ? await ask().catch((error) => ({ error: String(error) })) : {};
        if (plan.error) return claim(host, failure(plan.error), origin.place);
        return answer(["openclaw", "command", ...chatArguments(origin, plan)], text.replace(COMMAND, ""));
      }
      if (text.startsWith("/")) return undefined;
      try {
        const plan = await ask();
        if (plan.error) throw new Error(plan.error);

        // Someone else's talk of code, or a reply to someone else, is ordinary chat unless it calls on an agent by name.
        const wanted =
          (plan.decision === "run" || plan.decision === "refused") &&
          (plan.triggerReason === "explicitPrefix" || (owner && (!message.unsure || plan.quotedRun)));
        return wanted
          ? await answer([...routeArguments(settings), ...chatArguments(origin, plan), "-"], text)
          : undefined;
      } catch (error) {
        // Without pct nobody knows whether this was meant for it, so the message goes on to the model.
        api.logger.warn(`pct: ${String(error)}`);
        if (owner && Date.now() - (toldAt.get(origin.conversation) ?? 0) > REMIND_MS) {
          toldAt.set(origin.conversation, Date.now());
          host.dispatcher.sendFinalReply({ text: failure(error) });
        }
        return undefined;
      }
    });
  },
};
