package pct.openclaw;

import com.fasterxml.jackson.databind.JsonNode;

/** What OpenClaw's configuration says of the things that the plugin needs. */
record GatewaySettings(boolean installed, boolean routesAll, boolean hasOwner) {
    static GatewaySettings of(OpenClaw openClaw) {
        JsonNode plugin = openClaw.ask("config", "get", "plugins.entries." + Installer.ID, "--json");
        return new GatewaySettings(
                plugin.path("enabled").asBoolean(),
                plugin.path("config").path("autoCodeRouting").asBoolean(),
                !openClaw.ask("config", "get", "commands.ownerAllowFrom", "--json")
                        .isEmpty());
    }
}
