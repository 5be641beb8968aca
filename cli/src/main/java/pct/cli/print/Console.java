package pct.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.yaml.YamlText;
import pct.system.state.Json;

/**
 * The standard streams, in UTF-8. Results go to standard output; progress, warnings and errors to standard error. All
 * text passes through the redactor.
 */
public record Console(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        UnaryOperator<String> redactor,
        Environment environment,
        FullScreen screen) {
    private static final int BATCH_CHARS = 1 << 16;

    public Console(
            InputStream in, PrintWriter out, PrintWriter err, UnaryOperator<String> redactor, Environment environment) {
        this(in, out, err, redactor, environment, new FullScreen(err));
    }

    public static Console ofThisProcess(Environment environment) {
        return new Console(
                System.in,
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                UnaryOperator.identity(),
                environment);
    }

    /** Standard output as bytes, for a protocol whose messages have been redacted. */
    public static OutputStream bytesOut() {
        return System.out;
    }

    public Console withRedactor(UnaryOperator<String> other) {
        return new Console(in, out, err, other, environment, screen);
    }

    public Console unredacted() {
        return withRedactor(UnaryOperator.identity());
    }

    public void result(String text) {
        out.println(redactor.apply(text));
    }

    /** One line, so that a caller may read it as a line or as a document. */
    public void result(JsonNode json) {
        out.println(Json.line(Json.mapTexts(json, redactor)));
    }

    public void resultAsYaml(JsonNode json) {
        out.append(YamlText.of(Json.plain(Json.mapTexts(json, redactor)))).flush();
    }

    /** Prints many lines. They are redacted in batches, because a private key spans several lines. */
    public void results(Consumer<Consumer<String>> lines) {
        StringBuilder batch = new StringBuilder();
        lines.accept(line -> {
            if (batch.length() > BATCH_CHARS
                    && (line.startsWith("-----BEGIN")
                            || !line.matches("[\\w+/=]+")
                            || batch.length() > 2 * BATCH_CHARS)) {
                out.append(redactor.apply(batch.toString()));
                batch.setLength(0);
            }
            batch.append(line).append('\n');
        });
        out.append(redactor.apply(batch.toString())).flush();
    }

    /** A copy that sends both standard output and standard error to one writer. */
    public Console writingTo(PrintWriter both) {
        return new Console(in, both, both, redactor, environment);
    }

    /** With {@code PCT_DEBUG=1}, prints a failure's stack trace. */
    public void trace(Throwable failure) {
        if (environment.get("PCT_DEBUG").filter(not("0"::equals)).isPresent()) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            note(trace.toString().stripTrailing());
        }
    }

    /** The language of the caller's locale. An answer to an instruction uses its plan's language instead. */
    public Language language() {
        return environment.language();
    }

    /** The message of this key in the caller's language. Nothing is printed. */
    public String say(String key, @Nullable Object... values) {
        return language().say(key, values);
    }

    /** Prints a line on standard error that starts with {@code pct:}. */
    public void inform(String text) {
        note("pct: " + text);
    }

    public void warn(String text) {
        inform(say("cli.warning", text));
    }

    public void warn(PctException problem) {
        warn(problem.message().in(language()));
    }

    // Java 22 to 24 always have a console. There, tmux itself says that it has no terminal.
    @SuppressWarnings("SystemConsoleNull")
    public boolean isTerminal() {
        return System.console() != null;
    }

    public void note(String text) {
        screen.println(redactor.apply(text));
    }
}
