package pct.checks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** Finds JavaScript projects whose tests load build output that git ignores, and do not build it themselves. */
final class BuildStep {
    private static final List<String> OUTPUT = List.of("dist", "lib", "build", "out");
    private static final Pattern TEST_COMMAND = Pattern.compile("(npm|pnpm|yarn|bun) (?:run )?test");
    private static final Pattern BUILDS =
            Pattern.compile("\\b(?:build|compile|prepare)\\b(?!/)|\\btsc\\b(?![^&;|\\n]*--noEmit)");
    private static final Pattern NOT_LOADED =
            Pattern.compile("(?i)\\b(?:rm|rimraf) [^&;|\\n]*|--[\\w-]*(?:ignore|exclude)[\\w-]*[ =]\\S+");
    private static final int MAX_FILES = 200;

    private BuildStep() {}

    /** The command that has to run before a detected one. Without it, the tests would judge old or hand-edited output. */
    static Optional<String> before(String test, Path root) {
        Matcher tool = TEST_COMMAND.matcher(test);
        if (!tool.matches()) {
            return Optional.empty();
        }
        JsonNode manifest = Json.read(root.resolve("package.json"));
        String scripts = manifest.path("scripts")
                .propertyStream()
                .filter(script -> script.getKey().matches("(?:pre)?tests?(?:[:-].*)?"))
                .map(script -> script.getValue().asText())
                .collect(joining("\n"));
        List<String> ignored = OUTPUT.stream()
                .filter(folder ->
                        finds("(?m)^(?:/|\\*\\*/)?" + folder + "/?\\**\\s*$", read(root.resolve(".gitignore"))))
                .toList();
        return Optional.of(tool.group(1) + " run build")
                .filter(any -> manifest.path("scripts").has("build")
                        && !BUILDS.matcher(scripts).find()
                        && ignored.stream().anyMatch(folder -> isLoaded(folder, scripts, manifest, root)));
    }

    private static boolean isLoaded(String folder, String scripts, JsonNode manifest, Path root) {
        boolean isEntry = finds(
                "\"(?:\\./)?" + folder + "/",
                Json.line(Json.array().add(manifest.path("main").asText()).add(manifest.get("exports"))));
        String entry = "|(?:require\\(|from |import\\()['\"](?:\\.\\.?/?|"
                + Pattern.quote(manifest.path("name").asText("?")) + ")['\"]";
        String loads = "['\"](?:\\.\\.?/)+" + folder + "['\"/]" + (isEntry ? entry : "");
        return finds(
                        "(?<![\\w/-])(?:\\./)?" + folder + "/",
                        NOT_LOADED.matcher(scripts).replaceAll(""))
                || PrivateFiles.list(root).stream()
                        .filter(path ->
                                String.valueOf(path.getFileName()).matches("_*(?:tests?|specs?)_*(?:\\.[cm]?[jt]s)?"))
                        .flatMap(BuildStep::filesIn)
                        .limit(MAX_FILES)
                        .anyMatch(file -> finds(loads, read(file)));
    }

    private static Stream<Path> filesIn(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? PrivateFiles.list(path).stream().flatMap(BuildStep::filesIn)
                : Stream.of(path).filter(file -> file.toString().matches("(?s).*\\.[cm]?[jt]sx?"));
    }

    private static boolean finds(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).find();
    }

    private static String read(Path file) {
        return Files.isRegularFile(file) ? PrivateFiles.read(file).orElse("") : "";
    }
}
