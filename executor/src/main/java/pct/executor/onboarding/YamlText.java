package pct.executor.onboarding;

import com.fasterxml.jackson.databind.node.TextNode;
import pct.system.state.Json;

/** Text as a YAML value. */
final class YamlText {
    private YamlText() {}

    /** A JSON string is a YAML string too. */
    static String quoted(String text) {
        return Json.line(TextNode.valueOf(text));
    }
}
