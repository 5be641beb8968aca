package pct.openclaw;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.text.Folding;

/**
 * One {@code /pct …}, as a phone types it.
 *
 * @param verb with its second word, for {@code pr}
 * @param follow the time to follow pull requests for; empty text for the usual
 * @param rest as it was typed: the text of a reply, or the options of an undo
 */
record SlashCommand(
        String verb,
        Optional<String> run,
        Optional<Integer> task,
        Optional<String> project,
        boolean noCommit,
        Optional<String> follow,
        String rest) {
    private static final Pattern WORD = Pattern.compile("(?U)\\s*(\\S*)\\s*(.*)", Pattern.DOTALL);

    /** A phone turns two hyphens into a dash. */
    private static final Pattern OPTION = Pattern.compile(
            "(?iU)(?:--|—|–)(?:task[= ](\\d{1,6})|project[= ](\\S+)|(no-commit)|follow(?:-for[= ](\\S+)|()))(?:\\s+|$)(.*)",
            Pattern.DOTALL);

    /** A reply may begin with any word, so there only a known handle names a run, or what must be a mistyped one. */
    private static final Pattern ID = Pattern.compile("(?=.*\\d)(?=.*[a-f])[0-9a-f]{6}|\\d{8}-[0-9a-f-]+");

    static SlashCommand parse(String text, Predicate<String> isHandle) {
        MatchResult opening = split(text);
        boolean isAboutPullRequests = Folding.fold(opening.group(1)).matches("[pm]r");
        MatchResult first = isAboutPullRequests ? split(opening.group(2)) : opening;
        String verb = (isAboutPullRequests ? "pr " : "") + Folding.fold(first.group(1));
        MatchResult second = split(first.group(2));
        String word = Folding.fold(second.group(1));
        boolean namesRun =
                verb.equals("reply") ? ID.matcher(word).matches() || isHandle.test(word) : word.matches("[^-—–].*");
        SlashCommand command = new SlashCommand(
                verb,
                Optional.of(word).filter(any -> namesRun),
                Optional.empty(),
                Optional.empty(),
                false,
                Optional.empty(),
                (namesRun ? second : first).group(2).strip());
        return verb.equals("undo") ? command : command.withOptions();
    }

    private SlashCommand withOptions() {
        Matcher option = OPTION.matcher(rest);
        return !option.matches()
                ? this
                : new SlashCommand(
                                verb,
                                run,
                                Optional.ofNullable(option.group(1))
                                        .map(Integer::valueOf)
                                        .or(this::task),
                                Optional.ofNullable(option.group(2)).or(this::project),
                                noCommit || option.group(3) != null,
                                Optional.ofNullable(option.group(4))
                                        .or(() -> Optional.ofNullable(option.group(5)))
                                        .or(this::follow),
                                option.group(6))
                        .withOptions();
    }

    private static MatchResult split(String text) {
        return WORD.matcher(text).results().findFirst().orElseThrow();
    }
}
