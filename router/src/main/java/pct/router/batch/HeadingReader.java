package pct.router.batch;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.EntryRouter;
import pct.router.Target;
import pct.rules.Section;
import pct.rules.document.Block;
import pct.rules.document.Line;
import pct.rules.document.Words;
import pct.rules.message.Language;

/** Decides what a Markdown heading says of the tasks below it. Most headings name no project. */
record HeadingReader(EntryRouter router, Targets targets, Words words) {
    private static final int MAX_NAME_CHARS = 100;
    private static final Pattern TAGGED = Pattern.compile(
            "(?<id>(?:(?:[A-Z]{0,9}-?\\d[\\d.:]*|\\[[A-Z]+\\d*]) ){0,5})[*`\\[(]{0,2}(?<name>[\\p{L}\\d._-]{1,64})(?:[*`]{0,2}[:：]\\*{0,2}|[\\])]:?(?!\\())\\h*(?=[^\\s/:])");
    private static final Pattern BETWEEN_NAMES = Pattern.compile("\\h*(?:[,，、&+和]|\\band\\b)\\h*");

    boolean isPassedOver(String heading) {
        return words.has(heading, Section.LATER_SECTIONS, Section.DONE_SECTIONS)
                && !targets.isExactly(Words.firstPart(heading));
    }

    boolean isProjectHeading(String heading) {
        return projectsIn(Words.firstPart(heading)).isPresent();
    }

    /** Whether a line is nothing but a project's name, or a slip for one, with or without a colon. */
    boolean isLabel(String line) {
        return line.length() <= MAX_NAME_CHARS && Words.parts(line).size() == 1 && isProjectHeading(line);
    }

    /** Whether words before a colon are surely an address. */
    boolean isAddress(String label) {
        return label.length() <= MAX_NAME_CHARS
                && !label.startsWith("*")
                && projectsIn(label.strip())
                        .filter(heading -> heading.names().stream().allMatch(targets::isExactly))
                        .isPresent();
    }

    /** Such as {@code Setup} or {@code Phase 2}. */
    boolean isOrdinary(String name) {
        return !targets.isKnown(name)
                && words.is(
                        name,
                        Section.ORDINARY_HEADINGS,
                        Section.NOTE_SECTIONS,
                        Section.TASK_SECTIONS,
                        Section.NOT_NAMES,
                        Section.HEADINGS);
    }

    /** {@code besideProjects} is whether other headings of its level name projects. */
    Scope read(Block heading, Scope outer, boolean besideProjects) {
        Line line = heading.first();
        List<String> parts = Words.parts(line.text());
        String first = parts.size() > 1 && words.is(parts.get(0), Section.PROJECT_COLUMNS)
                ? parts.get(1)
                : Words.firstPart(line.text());
        Optional<EntryRouter.Heading> named = projectsIn(first);
        if (named.isPresent()) {
            // Under `## api`, `### Docs` may be a part of api, or the project docs.
            return outer.names().isEmpty()
                            || named.get().names().stream().allMatch(targets::isExactly)
                            || !targets.isKnown(first)
                    ? new Scope(named.get().names(), named.get().agent(), Optional.empty())
                    : outer.doubting(line, Optional.of(first));
        }
        boolean mayBeName =
                !first.isEmpty() && !isOrdinary(first) && outer.names().isEmpty();
        boolean labelled =
                heading.level() == Block.LABEL && line.text().matches("[a-z][a-z\\d._-]*[:：]|\\[[a-z][a-z\\d._-]*]");
        if (mayBeName && (besideProjects || labelled) && !first.contains(" ")) {
            return new Scope(List.of(first), Optional.empty(), Optional.empty());
        }
        Optional<String> mentioned = mention(line.text());
        return mentioned.isPresent() || (mayBeName && besideProjects && words.is(first, Section.NAME_LIKE_HEADINGS))
                ? outer.doubting(line, mentioned)
                : outer;
    }

    /** As {@link EntryRouter#item}, and also reads a project after a number or in markup: {@code T012 **web:** fix it}. */
    EntryRouter.Entry item(String text, Function<Language, List<Target>> fallback, boolean underHeading) {
        EntryRouter.Entry entry = router.item(text, fallback, underHeading);
        Matcher tag = TAGGED.matcher(text);
        if (entry.addressed() || !tag.lookingAt() || !isNamed(tag.group("name"))) {
            return entry;
        }
        entry = router.instruction(tag.group("id") + text.substring(tag.end()), targets.of(List.of(tag.group("name"))));
        return new EntryRouter.Entry(entry.tasks(), entry.language(), true);
    }

    /** A misspelt name counts, so that its tasks fail and go to no other project. */
    private Optional<EntryRouter.Heading> projectsIn(String text) {
        if (text.isEmpty() || text.length() > MAX_NAME_CHARS) {
            return Optional.empty();
        }
        return Stream.of(List.of(text), List.of(BETWEEN_NAMES.split(text)))
                .filter(names -> !names.isEmpty() && names.stream().allMatch(this::isProject))
                .findFirst()
                .map(names -> new EntryRouter.Heading(names, Optional.empty()))
                .or(() -> words.is(text, Section.ORDINARY_HEADINGS) ? Optional.empty() : router.address(text + ":"));
    }

    private boolean isProject(String name) {
        return targets.isProject(name)
                || (targets.isMisspelt(name)
                        && !isOrdinary(name)
                        && !words.is(name, Section.CODE_TERMS, Section.PRODUCT_TERMS));
    }

    /** As in {@code web clean-up}, {@code Phase 2: web} or {@code Fixes for web}. {@code API design} is about an API. */
    private Optional<String> mention(String heading) {
        return Words.parts(heading).stream()
                .flatMap(part -> Stream.of(
                        part.split("[\\h,，、/]|(?<=\\w)(?=\\p{IsHan})", 2)[0],
                        part.replaceFirst(
                                ".* (?:for|in|and|&) (?:the (?=.* (?:project|repo)))?(\\S+)(?: project| repo\\w*)?$",
                                "$1")))
                .filter(this::isNamed)
                .findFirst();
    }

    private boolean isNamed(String word) {
        return targets.isExactly(word) || (word.equals(word.toLowerCase(Locale.ROOT)) && isProject(word));
    }
}
