package pct.system.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pct.rules.config.Environment;

/** The Java and the classes that this process runs on, for starting another of pct's programs. */
public final class OwnJava {
    private OwnJava() {}

    public static Path program() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    public static String classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
    }

    /** A class as a program, with none of the caller's variables. */
    public static Launch launch(Class<?> main, String umask) {
        return new Launch(
                List.of(
                        program().toString(),
                        "-Xlog:disable",
                        "-XX:+DisplayVMOutputToStderr",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Xms16m",
                        "-Dfile.encoding=UTF-8",
                        "-cp",
                        classPath(),
                        main.getName()),
                Path.of("/"),
                umask,
                Map.of("LC_ALL", Environment.javaLocale()),
                "");
    }
}
