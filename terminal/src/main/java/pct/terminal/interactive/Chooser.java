package pct.terminal.interactive;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.text.Folding;

/**
 * Answers a list or a question by label. It reads the screen after every move, and confirms only a selection that it
 * has seen there.
 */
final class Chooser {
    private static final int MAX_MOVES = 300;

    private final InteractiveTerminal terminal;
    private final Rules rules;
    private final Set<String> seen = new LinkedHashSet<>();
    private final Prompt asked;
    private Prompt prompt;

    Chooser(InteractiveTerminal terminal, Rules rules, Prompt prompt) {
        this.terminal = terminal;
        this.rules = rules;
        this.asked = prompt;
        this.prompt = prompt;
        seen.addAll(prompt.labels());
    }

    /** Maps the labels that the caller gave to the options' full labels. */
    List<String> resolve(List<String> wanted) {
        if (prompt.kind() != Prompt.Kind.MULTI_SELECT && wanted.size() != 1) {
            throw PctException.badInput("term.oneOptionOnly", wanted.size());
        }
        if (prompt.current().isEmpty() && prompt.kind() != Prompt.Kind.CONFIRM) {
            throw PctException.of(ErrorKind.REFUSED, "term.currentOptionUnknown");
        }
        // Not every list shows that it scrolls.
        if (prompt.kind() != Prompt.Kind.CONFIRM
                && (prompt.scrolls()
                        || wanted.stream().anyMatch(label -> matching(label).isEmpty()))) {
            scrollThroughOptions();
        }
        return wanted.stream().map(this::labelOf).toList();
    }

    /** Selects exactly these options, confirms, and returns the resulting state. */
    TerminalState choose(List<String> labels) {
        if (prompt.kind() == Prompt.Kind.MULTI_SELECT) {
            for (String label : List.copyOf(seen)) {
                Optional<Boolean> ticked = isTicked(label);
                if (!ticked.equals(Optional.of(labels.contains(label)))) {
                    moveTo(label);
                    tick(label, labels.contains(label));
                }
            }
        } else if (prompt.current().isPresent()) {
            moveTo(labels.get(0));
        } else {
            return answer(labels.get(0));
        }
        return press(List.of("Enter"));
    }

    /**
     * Presses Enter only if the question is still showing, because a program that reads single keys has already
     * continued.
     */
    private TerminalState answer(String label) {
        String word = label.toLowerCase(Locale.ROOT);
        TerminalState state = press(
                Stream.of((prompt.message().toLowerCase(Locale.ROOT).contains("yes") ? word : word.substring(0, 1))
                                .split("", 0))
                        .toList());
        boolean stillAsking = state.isWaiting()
                && state.view()
                        .screen()
                        .filter(screen -> screen.column() > 0
                                && Row.of(screen.rows())
                                        .get(screen.row())
                                        .text()
                                        .strip()
                                        .startsWith(prompt.message())
                                && !Row.of(screen.rows())
                                        .get(screen.row())
                                        .text()
                                        .strip()
                                        .equals(prompt.message()))
                        .isPresent();
        return stillAsking ? press(List.of("Enter")) : state;
    }

    private void tick(String label, boolean wanted) {
        if (!isTicked(label).equals(Optional.of(wanted))) {
            readPrompt(press(List.of("Space")));
        }
        if (!isTicked(label).equals(Optional.of(wanted))) {
            throw wanted
                    ? PctException.of(ErrorKind.REFUSED, "term.cannotSelect", label)
                    : PctException.of(ErrorKind.REFUSED, "term.cannotDeselect", label);
        }
    }

    private Optional<Boolean> isTicked(String label) {
        return prompt.options().stream()
                .filter(option -> isSame(option.label(), label))
                .map(Prompt.Option::ticked)
                .findFirst();
    }

    /** Moves down until the list ends or wraps around. */
    private void scrollThroughOptions() {
        Set<Optional<String>> visited = new HashSet<>();
        while (visited.size() < MAX_MOVES && visited.add(prompt.currentLabel())) {
            readPrompt(press(List.of("Down")));
        }
    }

    private void moveTo(String label) {
        for (int moves = 0;
                prompt.currentLabel().filter(current -> isSame(current, label)).isEmpty();
                moves++) {
            Optional<String> before = prompt.currentLabel();
            List<String> shown = prompt.labels();
            List<String> order = shown.stream().anyMatch(each -> isSame(each, label)) ? shown : List.copyOf(seen);
            int steps = positionOf(label, order) - positionOf(before.orElse(""), order);
            boolean sideways = prompt.kind() == Prompt.Kind.CONFIRM;
            // One step at a time after the first try, because a list may skip the options that are disabled.
            readPrompt(press(Collections.nCopies(
                    moves == 0 ? Math.max(1, Math.abs(steps)) : 1,
                    steps < 0 ? sideways ? "Left" : "Up" : sideways ? "Right" : "Down")));
            if (moves > seen.size() + 1 || (moves > 0 && prompt.currentLabel().equals(before))) {
                throw PctException.of(ErrorKind.REFUSED, "term.cannotMove", label);
            }
        }
    }

    private static int positionOf(String label, List<String> order) {
        return (int) order.stream().takeWhile(each -> !isSame(each, label)).count();
    }

    private String labelOf(String wanted) {
        List<String> matching = matching(wanted);
        if (matching.size() != 1) {
            throw matching.isEmpty()
                    ? PctException.badInput("term.unknownOption", wanted, String.join(", ", seen))
                    : PctException.badInput("term.ambiguousOption", wanted, String.join(", ", matching));
        }
        return matching.get(0);
    }

    /** The options with exactly this label or, if there are none, those that start with it. */
    private List<String> matching(String wanted) {
        String folded = Folding.fold(wanted).strip();
        List<String> exact = seen.stream()
                .filter(label -> isSame(Folding.fold(label), folded))
                .toList();
        return !exact.isEmpty() || folded.isEmpty()
                ? exact
                : seen.stream()
                        .filter(label -> Folding.fold(label).startsWith(folded))
                        .toList();
    }

    /** A list may show an option's hint, in brackets, only some of the time. */
    private static boolean isSame(String one, String other) {
        return one.equals(other) || one.startsWith(other + " (") || other.startsWith(one + " (");
    }

    private void readPrompt(TerminalState state) {
        prompt = state.prompt(rules)
                .filter(now -> now.kind() == asked.kind() && now.current().isPresent())
                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "term.promptGone"));
        prompt.labels().stream()
                .filter(label -> seen.stream().noneMatch(known -> isSame(known, label)))
                .forEach(seen::add);
    }

    private TerminalState press(List<String> keys) {
        TerminalWaiter waiter = new TerminalWaiter(terminal);
        terminal.press(keys);
        return waiter.afterKeys();
    }
}
