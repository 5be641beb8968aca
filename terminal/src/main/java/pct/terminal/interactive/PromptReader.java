package pct.terminal.interactive;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.log.Columns;
import pct.terminal.engine.Probe;
import pct.terminal.engine.Screen;

/** Recognises the prompt on the screen of a program that is reading input. When unsure, it returns nothing. */
record PromptReader(Rules rules) {
    /** The lines below a prompt that may be its frame and its help. */
    private static final int MAX_FOOTER = 3;

    private static final Pattern FRAMED = Pattern.compile("│  (?<mark>[●○◻◼]) (?<label>.+)");
    private static final Pattern POINTED = Pattern.compile("(?<pointer>[❯›]| ) ?(?:(?<mark>[◯◉]) )? *(?<label>\\S.*)");
    private static final Pattern UNAVAILABLE = Pattern.compile(" {0,2}(?:─{3,}|- .*|.* \\(disabled\\))");
    private static final Pattern TOGGLE = Pattern.compile("│  ([●○]) (.+) / ([●○]) (.+)");

    Optional<Prompt> read(Screen screen, Probe.Reading reading) {
        List<Row> rows = new ArrayList<>(Row.of(screen.rows()));
        while (!rows.isEmpty() && rows.get(rows.size() - 1).text().isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        Optional<String> atCursor = Optional.of(screen.row())
                .filter(row -> row == rows.size() - 1
                        && screen.column() >= Columns.of(rows.get(row).text()))
                .map(row -> rows.get(row).text().strip());
        if (reading == Probe.Reading.HIDDEN) {
            return Optional.of(Prompt.line(Prompt.Kind.PASSWORD, atCursor.orElse(""), 1));
        }
        return Optional.of(rows)
                .filter(shown -> reading == Probe.Reading.RAW)
                .flatMap(shown -> framed(shown).or(() -> pointed(shown)))
                .or(() -> atCursor.flatMap(line -> plain(line, reading)));
    }

    private Optional<Prompt> plain(String line, Probe.Reading reading) {
        if (rules.finds(Section.CONFIRM_PROMPTS, line)) {
            return Optional.of(new Prompt(
                    Prompt.Kind.CONFIRM,
                    line,
                    List.of(new Prompt.Option("Yes", false), new Prompt.Option("No", false)),
                    Optional.empty(),
                    false,
                    1));
        }
        boolean secret = reading == Probe.Reading.RAW && rules.finds(Section.PASSWORD_PROMPTS, line);
        return Optional.of(Prompt.line(secret ? Prompt.Kind.PASSWORD : Prompt.Kind.TEXT, line, 1))
                .filter(prompt -> secret || rules.finds(Section.TEXT_PROMPTS, line));
    }

    /** The kind that @clack/prompts draws: a ◆ at the question, a bar beside the rest, and a └ to close it. */
    private Optional<Prompt> framed(List<Row> rows) {
        int top = lastWhere(rows, text -> text.matches("[◆▲◇■┌].*"));
        if (top < 0
                || !rows.get(top).text().matches("[◆▲]  .*")
                || lastWhere(rows, text -> text.startsWith("└")) < Math.max(top, rows.size() - 2)) {
            return Optional.empty();
        }
        String message = rows.get(top).text().substring(3);
        List<Row> body = rows.subList(top + 1, rows.size());
        int height = rows.size() - top;
        Optional<Matcher> toggle = body.stream()
                .map(row -> TOGGLE.matcher(row.text()))
                .filter(Matcher::matches)
                .findFirst();
        if (toggle.isPresent()) {
            List<Prompt.Option> sides = List.of(
                    new Prompt.Option(toggle.get().group(2), false),
                    new Prompt.Option(toggle.get().group(4), false));
            return Optional.of(new Prompt(
                    Prompt.Kind.CONFIRM,
                    message,
                    sides,
                    Optional.of(toggle.get().group(1).equals("●") ? 0 : 1),
                    false,
                    height));
        }
        Choices choices = new Choices();
        for (Row row : body) {
            Matcher option = FRAMED.matcher(row.text());
            if (option.matches()) {
                String mark = option.group("mark");
                String bright = row.bright().substring(option.start("label")).strip();
                boolean box = "◻◼".contains(mark);
                choices.add(
                        bright.isEmpty() ? option.group("label") : bright,
                        box ? !bright.isEmpty() : mark.equals("●"),
                        box,
                        mark.equals("◼"));
            }
        }
        if (!choices.options.isEmpty()) {
            return Optional.of(choices.prompt(
                    message, body.stream().anyMatch(row -> row.text().equals("│  ...")), height));
        }
        boolean secret = body.get(0).text().matches("│  ▪+_?") || rules.finds(Section.PASSWORD_PROMPTS, message);
        return Optional.of(Prompt.line(secret ? Prompt.Kind.PASSWORD : Prompt.Kind.TEXT, message, height));
    }

    /** The kind that Inquirer draws: a ? at the question, and a ❯ at the current option. */
    private Optional<Prompt> pointed(List<Row> rows) {
        int top = lastWhere(rows, text -> text.startsWith("? "));
        if (top < 0) {
            return Optional.empty();
        }
        List<Matcher> lines = rows.stream()
                .skip(top + 1L)
                .filter(row -> !UNAVAILABLE.matcher(row.text()).matches())
                .map(row -> POINTED.matcher(row.text()))
                .takeWhile(Matcher::matches)
                .toList();
        Choices choices = new Choices();
        lines.forEach(line -> choices.add(
                line.group("label"),
                !line.group("pointer").isBlank(),
                line.group("mark") != null,
                "◉".equals(line.group("mark"))));
        int height = rows.size() - top;
        return Optional.of(choices)
                .filter(found -> found.current.size() == 1
                        && rows.stream()
                                                .skip(top + 1L)
                                                .filter(row -> !UNAVAILABLE
                                                        .matcher(row.text())
                                                        .matches())
                                                .count()
                                        - lines.size()
                                <= MAX_FOOTER)
                .map(found -> found.prompt(rows.get(top).text().substring(2).replaceFirst(" › .*", ""), false, height));
    }

    private static int lastWhere(List<Row> rows, Predicate<String> test) {
        return IntStream.range(0, rows.size())
                .filter(i -> test.test(rows.get(i).text()))
                .max()
                .orElse(-1);
    }

    private static final class Choices {
        final List<Prompt.Option> options = new ArrayList<>();
        final List<Integer> current = new ArrayList<>();
        boolean boxes;

        void add(String label, boolean isCurrent, boolean box, boolean ticked) {
            if (isCurrent) {
                current.add(options.size());
            }
            options.add(new Prompt.Option(label, ticked));
            boxes |= box;
        }

        Prompt prompt(String message, boolean scrolls, int height) {
            return new Prompt(
                    boxes ? Prompt.Kind.MULTI_SELECT : Prompt.Kind.SELECT,
                    message,
                    options,
                    current.stream().findFirst().filter(first -> current.size() == 1),
                    scrolls,
                    height);
        }
    }
}
