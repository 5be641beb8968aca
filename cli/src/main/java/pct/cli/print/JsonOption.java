package pct.cli.print;

import com.fasterxml.jackson.databind.JsonNode;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import picocli.CommandLine.Option;

/** The option that every command with a result has. */
public final class JsonOption {
    @Option(names = "--json", description = "Print exactly one JSON value.")
    public boolean wanted;

    public void print(Console console, Report report) {
        if (wanted) {
            console.result(ReportJson.of(report));
        } else {
            console.result(ReportText.of(report));
        }
    }

    public void print(Console console, JsonNode json, String text) {
        if (wanted) {
            console.result(json);
        } else {
            console.result(text);
        }
    }
}
