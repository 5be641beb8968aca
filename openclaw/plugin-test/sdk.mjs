// Preloaded into the tests. Finds `openclaw/…` in the pinned OpenClaw, as the gateway does for a plugin.
import { registerHooks } from "node:module";

const parentURL = new URL("../../tools/openclaw/package.json", import.meta.url).href;

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier, specifier.startsWith("openclaw/") ? { ...context, parentURL } : context),
});
