package pct.e2e.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;

/** Headless Chromium, at the width of a phone. */
public final class Browser {
    private Browser() {}

    /** What it makes of a page, under the keys {@code light} and {@code dark}. */
    public static JsonNode lookAt(String html, Sandbox box) {
        Path file = Sandbox.write(box.root.resolve("page.html"), html);
        return box.program(
                        Sandbox.CHECKOUT.resolve("tools/openclaw/node/bin/node"),
                        Gateway.SCRIPTS.resolve("look-at-page.mjs").toString(),
                        Gateway.PACKAGE.toString(),
                        Sandbox.installed("chromium").toString(),
                        file.toString())
                .run()
                .exits(0)
                .json();
    }
}
