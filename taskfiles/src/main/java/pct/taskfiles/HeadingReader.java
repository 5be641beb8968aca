package pct.taskfiles;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import pct.router.EntryRouter;
import pct.router.EntryRouter.Entry;
import pct.router.EntryRouter.Heading;
import pct.router.Target;
import pct.rules.Section;
import pct.rules.message.Language;
import pct.taskfiles.document.Block;
import pct.taskfiles.document.Caption;
import pct.taskfiles.document.Tag;
import pct.taskfiles.document.Words;

/** Decides what a heading says of the tasks below it. In Markdown, most headings name no project. */
record HeadingReader(EntryRouter router, Targets targets, Words words) {
    private static final int MAX_LABEL_CHARS = 100;

    boolean isPassedOver(String heading) {
        return words.holdsBack(heading)
                || (words.of(heading).isLaterOrDone()
                        && !targets.isExactly(words.of(heading).subject()));
    }

    boolean isProjectHeading(String heading) {
        return projectsIn(words.of(heading)).isPresent();
    }

    /** Whether a line is nothing but a project's name, or a slip for one, with or without a colon. */
    boolean isLabel(String line) {
        return line.length() <= MAX_LABEL_CHARS && words.of(line).hasOnePart() && isProjectHeading(line);
    }

    /** Whether a heading, or what stands before a colon, is surely an address. */
    boolean isAddress(String label) {
        return !label.startsWith("*")
                && projectsIn(words.of(label)).filter(this::isExact).isPresent();
    }

    boolean isOrdinary(String heading) {
        return words.of(heading).isOrdinary()
                && !targets.isKnown(words.of(heading).subject());
    }

    /** {@code besideProjects} is whether other headings of its level name projects. */
    Scope read(Block heading, Scope outer, boolean besideProjects) {
        Caption caption = words.of(heading.text());
        String subject = caption.subject();
        Optional<Heading> named = projectsIn(caption);
        if (named.isPresent()) {
            // Under `## api`, `### Docs` may be a part of api, or the project docs.
            return outer.names().isEmpty() || isExact(named.get()) || !targets.isKnown(subject)
                    ? new Scope(named.get().names(), named.get().agent(), Optional.empty())
                    : outer.doubting(heading.first(), Optional.of(subject));
        }
        boolean mayBeName =
                !subject.isEmpty() && !caption.isOrdinary() && outer.names().isEmpty();
        if (mayBeName && (besideProjects || caption.isLowerCaseLabel()) && !subject.contains(" ")) {
            return new Scope(List.of(subject), Optional.empty(), Optional.empty());
        }
        Optional<String> mentioned =
                caption.possibleNames().filter(this::isNamed).findFirst();
        return mentioned.isPresent() || (mayBeName && besideProjects && caption.has(Section.NAME_LIKE_HEADINGS))
                ? outer.doubting(heading.first(), mentioned)
                : outer;
    }

    /** As {@link EntryRouter#item}, and an item's tag may be its address. */
    Entry item(String text, Function<Language, List<Target>> fallback, boolean underHeading) {
        Entry entry = router.item(text, fallback, underHeading);
        return Tag.of(text)
                .filter(tag -> !entry.addressed() && isNamed(tag.word()))
                .map(tag -> router.instruction(tag.rest(), targets.of(List.of(tag.word()))))
                .map(tagged -> new Entry(tagged.tasks(), tagged.language(), true))
                .orElse(entry);
    }

    /** A misspelt name counts, so that its tasks fail and go to no other project. */
    private Optional<Heading> projectsIn(Caption caption) {
        boolean plain = caption.subject().isEmpty() || words.is(caption.subject(), Section.ORDINARY_HEADINGS);
        return caption.readings()
                .filter(names -> names.stream().allMatch(this::isProject))
                .findFirst()
                .map(names -> new Heading(names, Optional.empty()))
                .or(() -> plain ? Optional.empty() : router.address(caption.subject() + ":"));
    }

    boolean isProject(String name) {
        return targets.isProject(name)
                || (targets.isMisspelt(name)
                        && !isOrdinary(name)
                        && !words.is(name, Section.CODE_TERMS, Section.PRODUCT_TERMS));
    }

    /** Among other words, {@code API} is an API, and {@code api} the project. */
    private boolean isNamed(String word) {
        return targets.isExactly(word) || (word.equals(word.toLowerCase(Locale.ROOT)) && isProject(word));
    }

    private boolean isExact(Heading heading) {
        return heading.names().stream().allMatch(targets::isExactly);
    }
}
