package pct.system.secret;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Glob;
import pct.system.state.PrivateFiles;

/** Reads the secrets in a project's {@code .env} files. */
record EnvFiles(Rules rules) {
    private static final long MAX_BYTES = 1 << 20;
    private static final int MAX_FOLDERS = 2_000;
    private static final Pattern ENTRY =
            Pattern.compile("(?m)^\uFEFF?[ \\t]*+(?:export[ \\t]++)?(?<name>[\\w.-]++)[ \\t]*+[=:][ \\t]*+"
                    + "(?:(?<quote>[\"'`])(?<quoted>(?s:.*?))(?<!\\\\)\\k<quote>|(?<bare>.*?)(?:[ \\t]#.*)?$)");

    /** Those of the files in a folder, and in the folders down to so many levels below it. */
    Stream<String> secretsIn(Path root, int levels) {
        List<Glob> generated = Stream.of(Section.DEPENDENCY_FOLDERS, Section.BUILD_FOLDERS)
                .filter(any -> levels > 0)
                .flatMap(section -> rules.words(section).stream())
                .map(Glob::new)
                .toList();
        List<Path> entries = new ArrayList<>();
        List<Path> folders = List.of(root);
        for (int level = 0; level <= levels; level++) {
            List<Path> found = folders.stream()
                    .flatMap(folder -> PrivateFiles.list(folder).stream())
                    .toList();
            entries.addAll(found);
            folders = level == levels
                    ? List.of()
                    : found.stream()
                            .filter(path -> !nameOf(path).startsWith(".") && Files.isDirectory(path, NOFOLLOW_LINKS))
                            .filter(path -> generated.stream().noneMatch(glob -> glob.fits(nameOf(path))))
                            .limit(MAX_FOLDERS)
                            .toList();
        }
        return entries.stream()
                .filter(this::isEnvFile)
                .flatMap(file -> PrivateFiles.read(file).stream())
                .flatMap(this::secretsOf);
    }

    private Stream<String> secretsOf(String text) {
        Stream.Builder<String> secrets = Stream.builder();
        for (Matcher entry = ENTRY.matcher(text); entry.find(); ) {
            String value = requireNonNullElse(entry.group("quoted"), entry.group("bare"))
                    .strip();
            if (Redactor.isSecretName(rules, entry.group("name"))
                    ? !rules.finds(Section.DEFAULT_VALUES, value)
                    : value.length() > 200 || !rules.finds(Section.PLAIN_VALUES, value)) {
                secrets.add(value).add(value.replace("\\n", "\n"));
            }
        }
        return secrets.build();
    }

    private boolean isEnvFile(Path file) {
        return rules.finds(Section.ENV_FILES, nameOf(file))
                && Files.isRegularFile(file)
                && Files.isReadable(file)
                && file.toFile().length() <= MAX_BYTES;
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
