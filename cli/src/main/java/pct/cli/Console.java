package pct.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** The standard streams, in UTF-8. Results go to standard output; progress and complaints to standard error. */
record Console(InputStream in, PrintWriter out, PrintWriter err) {
    static Console ofThisProcess() {
        return new Console(
                System.in, new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8));
    }

    void result(String text) {
        out.println(text);
    }

    /** One line, so that a caller may read it as a line or as a document. */
    void result(JsonNode json) {
        out.println(json);
    }

    /** Many lines, which are flushed once. */
    void results(Consumer<Consumer<String>> lines) {
        lines.accept(line -> out.append(line).append('\n'));
        out.flush();
    }

    void warn(String text) {
        note("pct: warning: " + text);
    }

    // Java 22 to 24 always have a console. There, tmux itself says that it has no terminal.
    @SuppressWarnings("SystemConsoleNull")
    boolean isTerminal() {
        return System.console() != null;
    }

    void note(String text) {
        err.println(text);
    }
}
