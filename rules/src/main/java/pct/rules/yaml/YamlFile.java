package pct.rules.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** Parses one YAML or JSON document. Scalars stay text, so a project named {@code 007} or {@code no} keeps its name. */
public final class YamlFile {
    private static final int MAX_NESTING = 50;
    private static final int MAX_ITEMS = 10_000;
    private static final int MAX_VALUES = 300_000;
    private static final int MAX_CHARS = 16 << 20;
    private static final int MAX_LINE_CHARS = 1 << 20;

    private final String name;
    private final JsonParser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int anchorsSeen;
    private long values;
    private long chars;

    /** A node with an anchor, and what each use of it adds to the document. */
    private record Anchored(YamlNode node, long values, long chars) {}

    private YamlFile(String name, JsonParser parser) {
        this.name = name;
        this.parser = parser;
    }

    /** Reads a user's file. One that does not exist reads as empty. */
    public static YamlNode read(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(file.toString(), bytes);
        } catch (NoSuchFileException e) {
            return none(file.toString());
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    /** The empty node that stands for a missing file. */
    public static YamlNode none(String name) {
        return YamlNode.absent(new Location(name, 1, ""));
    }

    /** Reads a document. {@code name} identifies it in error messages. */
    private static YamlNode read(String name, InputStream bytes) throws IOException {
        try (YAMLParser parser = yaml().createParser(new UnicodeReader(bytes))) {
            return new YamlFile(name, parser).document();
        } catch (JsonProcessingException e) {
            throw explain(name, e);
        }
    }

    /** The same, for text that has been decoded. */
    public static YamlNode parse(String name, String text) {
        int number = 1;
        // The parser's time grows with the square of a line's length.
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); number++) {
            String line = lines.next();
            if (line.length() > MAX_LINE_CHARS) {
                throw new Location(name, number, "").problem("yaml.lineTooLong");
            }
            if (!StreamReader.isPrintable(line)) {
                throw new Location(name, number, "").problem("yaml.controlCharacter");
            }
        }
        return parse(name, text, yaml());
    }

    /** JSON has a parser of its own, because the YAML parser rejects tabs. */
    public static YamlNode parseJson(String name, String text) {
        return parse(name, text, new JsonFactory());
    }

    private static YamlNode parse(String name, String text, JsonFactory format) {
        try (JsonParser parser = format.createParser(text)) {
            try {
                return new YamlFile(name, parser).document();
            } catch (JsonProcessingException e) {
                throw format instanceof YAMLFactory
                        ? explain(name, e)
                        : new Location(
                                        name,
                                        Math.max(1, parser.currentLocation().getLineNr()),
                                        "")
                                .problem(
                                        "yaml.invalidJson",
                                        e.getOriginalMessage().replaceFirst("(?s)(:| \\((for|start|not)).*", ""))
                                .causedBy(e);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static YAMLFactory yaml() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(11 << 20);
        return new AnchorFactory(options);
    }

    private YamlNode document() throws IOException {
        YamlNode root = parser.nextToken() == null ? YamlNode.absent(here("")) : node(here(""), 0);
        while (parser.nextToken() != null) {
            if (!node(here(""), 0).isAbsent()) {
                throw here("").problem("yaml.secondDocument");
            }
        }
        return root;
    }

    private YamlNode node(Location location, int depth) throws IOException {
        if (depth > MAX_NESTING) {
            throw here("").problem("yaml.tooDeep", MAX_NESTING);
        }
        if (++values > MAX_VALUES) {
            throw here("").problem("yaml.tooManyValues");
        }
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            return alias(location);
        }
        String anchor = parser instanceof YAMLParser yaml ? yaml.getObjectId() : null;
        long valuesBefore = values;
        long charsBefore = chars;
        int anchorsBefore = anchorsSeen;
        chars += parser.getTextLength();
        YamlNode node = content(location, depth);
        if (anchor != null) {
            anchors.put(anchor, new Anchored(node, values - valuesBefore, chars - charsBefore));
            anchorsSeen++;
        }
        return anchorsSeen > anchorsBefore ? node.holdingAnchor() : node;
    }

    /** The node is shared, but counts as if it were written out, because its readers go through it each time. */
    private YamlNode alias(Location location) throws IOException {
        Anchored anchored = anchors.get(parser.getText());
        if (anchored == null) {
            throw location.problem("yaml.unknownAnchor", parser.getText());
        }
        values += anchored.values();
        chars += anchored.chars();
        if (values > MAX_VALUES || chars > MAX_CHARS) {
            throw here("").problem("yaml.expandsTooFar");
        }
        return anchored.node().at(location);
    }

    private YamlNode content(Location location, int depth) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> mapping(location, depth);
            case START_ARRAY -> sequence(location, depth);
            case VALUE_NULL -> YamlNode.absent(location);
            default ->
                parser.getText().isEmpty() ? YamlNode.absent(location) : YamlNode.scalar(location, parser.getText());
        };
    }

    private YamlNode mapping(Location location, int depth) throws IOException {
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        List<YamlNode> merged = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            Location entry = here(location.child(key).key());
            parser.nextToken();
            YamlNode value = node(entry, depth + 1);
            if (key.equals("<<") && parser instanceof YAMLParser) {
                merged.addAll(value.isList() ? value.items() : List.of(value));
            } else if (entries.put(key, value) != null) {
                throw entry.problem("yaml.duplicateKey");
            }
        }
        merged.forEach(source -> source.entries().forEach(entries::putIfAbsent));
        return YamlNode.mapping(location, entries);
    }

    private YamlNode sequence(Location location, int depth) throws IOException {
        List<YamlNode> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(node(here(location.key()), depth + 1));
            if (items.size() > MAX_ITEMS) {
                throw location.problem("yaml.listTooLong");
            }
        }
        return YamlNode.sequence(location, items);
    }

    private Location here(String key) {
        return new Location(name, Math.max(1, parser.currentTokenLocation().getLineNr()), key);
    }

    private static PctException explain(String name, JsonProcessingException failure) throws IOException {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof MarkedYAMLException syntax) {
                return syntaxError(name, syntax);
            }
            if (cause instanceof CharacterCodingException || cause instanceof ReaderException) {
                return PctException.badInput("error.notUtf8", name).causedBy(failure);
            }
            if (cause instanceof IOException unreadable && !(cause instanceof JsonProcessingException)) {
                throw unreadable;
            }
        }
        return PctException.badInput("yaml.invalidFile", name, failure.getOriginalMessage())
                .causedBy(failure);
    }

    private static PctException syntaxError(String name, MarkedYAMLException syntax) {
        int line = syntax.getProblemMark().getLine() + 1;
        int opened =
                syntax.getContextMark() == null ? line : syntax.getContextMark().getLine() + 1;
        String problem = syntax.getProblem().strip();
        Object reason =
                opened == line ? problem : Message.of("yaml.syntaxErrorContext", problem, syntax.getContext(), opened);
        return new Location(name, line, "").problem("yaml.syntaxError", reason).causedBy(syntax);
    }
}
