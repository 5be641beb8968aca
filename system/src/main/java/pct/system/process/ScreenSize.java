package pct.system.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.config.Environment;
import pct.system.state.Resources;

/** The size of the caller's terminal. */
public record ScreenSize(int rows, int columns) {
    private static final Pattern ANSWER = Pattern.compile("([1-9]\\d{0,4}) ([1-9]\\d{0,4})");

    /** Absent if there is no terminal, or if this process is in the background there. */
    public static Optional<ScreenSize> of(Environment environment) {
        return Program.find("bash", environment.workingDirectory(), environment)
                .map(bash -> bash.run(Path.of("/"), List.of("-p", "-c", Resources.text(ScreenSize.class, "size.sh")))
                        .output()
                        .strip())
                .map(ANSWER::matcher)
                .filter(Matcher::matches)
                .map(size -> new ScreenSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
    }
}
