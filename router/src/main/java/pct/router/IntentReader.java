package pct.router;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import pct.rules.Rule;
import pct.rules.Rules;
import pct.rules.Section;

/** Reads what an instruction asks for, clause by clause. A negation reaches to the end of its clause. */
final class IntentReader {
    private static final Set<String> MAIN_BRANCHES = Set.of("main", "master");

    private final Rules rules;

    IntentReader(Rules rules) {
        this.rules = rules;
    }

    /** The rule of a verb that the text uses without negating it. */
    Optional<Rule> verbIn(Text text) {
        return clauses(text).stream()
                .flatMap(clause -> rules.find(Section.VERBS, clause.speech()).stream())
                .findFirst();
    }

    /** The rule that makes the text a question. {@code why is it slow? fix it} is a request. */
    Optional<Rule> questionIn(Text text) {
        int mark = text.speech().indexOf('?');
        boolean requestFollows =
                mark >= 0 && verbIn(text.slice(mark, text.length())).isPresent();
        return requestFollows ? Optional.empty() : rules.find(Section.QUESTIONS, text.speech());
    }

    /** Reads an instruction; {@code earlierRules} are those that found its project and agent. */
    Intent read(Text instruction, List<String> earlierRules) {
        return new Reading(instruction, earlierRules).intent();
    }

    /** The clauses, each cut off at its first negation. */
    private List<Text> clauses(Text text) {
        BitSet breaks = new BitSet();
        for (Rule rule : rules.in(Section.CLAUSE_BREAKS)) {
            rule.pattern().matcher(text.speech()).results().forEach(match -> breaks.set(match.start(), match.end()));
        }
        breaks.set(text.length());
        List<Text> clauses = new ArrayList<>();
        for (int from = breaks.nextClearBit(0); from < text.length(); ) {
            int to = breaks.nextSetBit(from);
            clauses.add(beforeNegation(text.slice(from, to)));
            from = breaks.nextClearBit(to);
        }
        return clauses;
    }

    private Text beforeNegation(Text clause) {
        int end = rules.in(Section.NEGATIONS).stream()
                .map(rule -> rule.pattern().matcher(clause.speech()))
                .filter(Matcher::find)
                .mapToInt(Matcher::start)
                .min()
                .orElse(clause.length());
        return clause.slice(0, end);
    }

    private final class Reading {
        private final Text instruction;
        private final Set<String> fired;
        private final Set<Wish> wishes = EnumSet.noneOf(Wish.class);
        private Optional<String> pushTo = Optional.empty();

        Reading(Text instruction, List<String> earlierRules) {
            this.instruction = instruction;
            this.fired = new LinkedHashSet<>(earlierRules);
        }

        Intent intent() {
            grant(Wish.CONTINUE, Section.CONTINUE, instruction);
            TaskKind kind = isReadOnly() ? TaskKind.READ_ONLY : readClauses();
            return new Intent(kind, Set.copyOf(wishes), pushTo, List.copyOf(fired));
        }

        private boolean isReadOnly() {
            return fires(Section.READ_ONLY, instruction)
                    || fires(Section.BYPASS, instruction)
                    || note(questionIn(instruction));
        }

        private TaskKind readClauses() {
            grant(Wish.REPAIR, Section.REPAIRS, instruction);
            Set<TaskKind> kinds = EnumSet.noneOf(TaskKind.class);
            for (Text clause : clauses(instruction)) {
                if (readGitWork(clause)) {
                    wishes.add(Wish.GIT_WRITE);
                    kinds.add(asksBesidesGit(clause) ? TaskKind.CHANGE : TaskKind.GIT);
                } else if (!isFiller(rules.erase(Section.CHECK_ONLY, clause.speech()))) {
                    kinds.add(TaskKind.CHANGE);
                } else if (fires(Section.CHECK_ONLY, clause)) {
                    kinds.add(TaskKind.CHECK);
                }
            }
            return Stream.of(TaskKind.CHANGE, TaskKind.GIT, TaskKind.CHECK)
                    .filter(kinds::contains)
                    .findFirst()
                    .orElse(TaskKind.CHANGE);
        }

        private boolean readGitWork(Text clause) {
            boolean commit = grant(Wish.COMMIT, Section.COMMIT, clause);
            boolean push = grant(Wish.PUSH, Section.PUSH, clause);
            if (push) {
                grant(Wish.FORCE_PUSH, Section.FORCE_PUSH, clause);
                readBranch(clause);
            }
            return fires(Section.OTHER_GIT, clause) || commit || push;
        }

        /** {@code 修复登录后提交} asks for a change too. */
        private boolean asksBesidesGit(Text clause) {
            String rest = clause.speech();
            for (Section git : List.of(Section.PUSH, Section.COMMIT, Section.OTHER_GIT)) {
                rest = rules.erase(git, rest);
            }
            return Language.of(rest) == Language.CHINESE
                    ? !isFiller(rest)
                    : rules.find(Section.VERBS, rest).isPresent();
        }

        private void readBranch(Text clause) {
            for (Rule rule : rules.in(Section.PUSH_TO)) {
                Matcher match = rule.pattern().matcher(clause.speech());
                if (match.find() && match.group("branch") != null) {
                    fired.add(rule.id());
                    pushTo = Optional.of(clause.original().substring(match.start("branch"), match.end("branch")));
                    if (MAIN_BRANCHES.contains(match.group("branch"))) {
                        wishes.add(Wish.PUSH_MAIN);
                    }
                    return;
                }
            }
        }

        private boolean isFiller(String speech) {
            return rules.erase(Section.FILLERS, speech).isBlank();
        }

        private boolean grant(Wish wish, Section section, Text text) {
            boolean asked = fires(section, text);
            if (asked) {
                wishes.add(wish);
            }
            return asked;
        }

        private boolean fires(Section section, Text text) {
            return note(rules.find(section, text.speech()));
        }

        private boolean note(Optional<Rule> rule) {
            rule.map(Rule::id).ifPresent(fired::add);
            return rule.isPresent();
        }
    }
}
