package pct.rules.yaml;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Writes YAML that any parser reads back as it was meant: text that looks like a number is quoted, and lines stay lines. */
public final class YamlText {
    private YamlText() {}

    /** {@code data} is made of maps, lists, text, numbers, booleans and nulls. */
    public static String of(@Nullable Object data) {
        DumperOptions options = options();
        options.setExplicitStart(true);
        return new Yaml(options).dump(data);
    }

    /**
     * The form for pasting into another YAML file. There is no {@code ---}, keys are plain, and each list of texts is on one
     * line. Texts are in single quotes, where the backslashes of a pattern need no escaping.
     *
     * @param data made of maps, lists and text
     */
    public static String fragment(@Nullable Object data) {
        StringWriter text = new StringWriter();
        new Yaml(options()).serialize(node(data), text);
        return text.toString();
    }

    private static Node node(@Nullable Object data) {
        if (data instanceof Map<?, ?> map) {
            List<NodeTuple> entries = map.entrySet().stream()
                    .map(entry -> new NodeTuple(
                            scalar(String.valueOf(entry.getKey()), ScalarStyle.PLAIN), node(entry.getValue())))
                    .toList();
            return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
        }
        if (data instanceof List<?> list) {
            List<Node> items = list.stream().map(YamlText::node).toList();
            return new SequenceNode(
                    Tag.SEQ,
                    items,
                    items.stream().allMatch(ScalarNode.class::isInstance) ? FlowStyle.FLOW : FlowStyle.BLOCK);
        }
        String text = String.valueOf(data);
        // Single quotes cannot hold a line break without folding.
        return scalar(text, text.contains("\n") ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.SINGLE_QUOTED);
    }

    private static Node scalar(String text, ScalarStyle style) {
        return new ScalarNode(Tag.STR, text, null, null, style);
    }

    private static DumperOptions options() {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(FlowStyle.BLOCK);
        options.setSplitLines(false);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        return options;
    }
}
