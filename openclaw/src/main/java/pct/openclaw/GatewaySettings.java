package pct.openclaw;

import com.fasterxml.jackson.databind.JsonNode;

/** The settings in OpenClaw's configuration that the plugin depends on. */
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
