package pct.rules.yaml;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.NodeEvent;

/** Makes parsers that tell every node's anchor. Jackson's own tell only those of lists and mappings. */
final class AnchorFactory extends YAMLFactory {
    private static final long serialVersionUID = 1;

    AnchorFactory(LoaderOptions options) {
        super(YAMLFactory.builder().loaderOptions(options));
    }

    @Override
    protected YAMLParser _createParser(Reader text, IOContext context) {
        return new YAMLParser(context, _parserFeatures, _yamlParserFeatures, _loaderOptions, _objectCodec, text) {
            @Override
            public @Nullable String getObjectId() {
                return _lastEvent instanceof NodeEvent node ? node.getAnchor() : null;
            }
        };
    }
}
