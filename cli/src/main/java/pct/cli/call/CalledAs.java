package pct.cli.call;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.terminal.history.EntryStatus;

/** The name under which the launcher was started, and its own path. An older script's name stands for one command.
 *
 * @param errorsAreSeen whether standard error is a terminal, which Java cannot ask
 */
public record CalledAs(String name, String launcher, boolean errorsAreSeen) {
    private static final Pattern SCRIPT = Pattern.compile("persistent-code-terminal-(.+)\\.sh");

    public static CalledAs ofThisProcess() {
        return new CalledAs(
                System.getProperty("pct.calledAs", "pct"),
                System.getProperty("pct.launcher", "pct"),
                Boolean.getBoolean("pct.errorsAreSeen"));
    }

    /** The equivalent arguments of {@code pct}. */
    public List<String> arguments(List<String> given) {
        return Stream.concat(command().stream(), given.stream()).toList();
    }

    /** Callers of the older scripts look for this line in the output. */
    public Optional<String> exitMarker(EntryStatus status) {
        return command().flatMap(script -> status.state().lastExitCode()).map(code -> "__PCT_EXIT_CODE__" + code);
    }

    /** The folder that holds {@code bin}. */
    public Path root() {
        return Path.of(launcher).resolve("../..").normalize();
    }

    /** Whether it has the name of one of the older scripts, whose users read pct's files in the project. */
    public boolean isOlderScript() {
        return SCRIPT.matcher(name).matches();
    }

    public boolean isClrun() {
        return name.equals("clrun");
    }

    /** The command name under which the caller uses the interactive terminals. */
    public String termName() {
        return isClrun() ? name : "pct term";
    }

    private Optional<String> command() {
        if (isClrun()) {
            return Optional.of("term");
        }
        return Optional.of(SCRIPT.matcher(name)).filter(Matcher::matches).map(script -> script.group(1));
    }
}
