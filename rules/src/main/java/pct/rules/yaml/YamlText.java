package pct.rules.yaml;

import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Writes YAML that any parser reads back as it was meant: text that looks like a number is quoted, and lines stay lines. */
public final class YamlText {
    private YamlText() {}

    /** {@code data} is made of maps, lists, text, numbers, booleans and nulls. */
    public static String of(@Nullable Object data) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setExplicitStart(true);
        options.setSplitLines(false);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        return new Yaml(options).dump(data);
    }
}
