package pct.agents.claude;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A shell command that makes folders, or moves or copies files, with its paths as the program will get them. */
record FileCommand(Kind kind, List<String> paths) {
    /** Text in which bash and zsh expand nothing: plain, in single quotes, in double quotes, or an escaped space. */
    private static final Pattern PIECE =
            Pattern.compile("([\\p{L}\\p{M}\\p{N}_@%+:,./-]++)|'([^']*+)'|\"([^\"$`\\\\!]*+)\"|\\\\( )");

    private static final Pattern TOKEN =
            Pattern.compile("[ \\t]*+(?:(?<separator>&&|[;\\n])|(?<word>(?:" + PIECE.pattern() + ")++))");

    /** No option here takes a value, follows a link or makes one. */
    enum Kind {
        MKDIR("mkdir", "-[pv]+", 1),
        COPY("cp", "-[afnpRrv]+", 2),
        MOVE("mv", "-[fnv]+", 2),
        GIT_MOVE("git mv", "-[fkv]+", 2);

        private final String program;
        private final String option;
        private final int fewestPaths;

        Kind(String program, String option, int fewestPaths) {
            this.program = program;
            this.option = option;
            this.fewestPaths = fewestPaths;
        }

        private Optional<FileCommand> read(List<String> words) {
            List<String> start = List.of(program.split(" ", -1));
            if (Collections.indexOfSubList(words, start) != 0) {
                return Optional.empty();
            }
            List<String> rest = words.stream()
                    .skip(start.size())
                    .dropWhile(word -> word.matches(option))
                    .toList();
            List<String> paths = rest.subList(rest.indexOf("--") == 0 ? 1 : 0, rest.size());
            return paths.size() >= fewestPaths
                            && paths.stream().noneMatch(path -> path.isEmpty() || path.startsWith("-"))
                    ? Optional.of(new FileCommand(this, paths))
                    : Optional.empty();
        }
    }

    /** The commands of a line, in order; none if the line holds anything else. */
    static List<FileCommand> parse(String line) {
        List<List<String>> commands = words(line + "\n");
        List<FileCommand> known = commands.stream()
                .flatMap(words -> Stream.of(Kind.values()).flatMap(kind -> kind.read(words).stream()))
                .toList();
        return known.size() == commands.size() ? known : List.of();
    }

    private static List<List<String>> words(String line) {
        List<List<String>> commands = new ArrayList<>();
        List<String> words = new ArrayList<>();
        Matcher token = TOKEN.matcher(line);
        for (int at = 0; at < line.length(); at = token.end()) {
            if (!token.region(at, line.length()).lookingAt()) {
                return List.of();
            }
            if (token.group("separator") == null) {
                words.add(PIECE.matcher(token.group("word")).replaceAll("$1$2$3$4"));
            } else {
                commands.add(words);
                words = new ArrayList<>();
            }
        }
        commands.add(words);
        return commands.stream().filter(command -> !command.isEmpty()).toList();
    }
}
