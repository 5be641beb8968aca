package pct.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.io.PrintWriter;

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

    void note(String text) {
        err.println(text);
    }
}
