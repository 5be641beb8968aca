package pct.taskfiles.document;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Section;

/** The words of a heading, or of a line that serves as one. Which of them are projects is for the router to say. */
public record Caption(String text, Words words) {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("\\h*(?:[,，、&+和]|\\band\\b)\\h*");
    private static final Pattern FIRST_WORD_END = Pattern.compile("[\\h,，、/]|(?<=\\w)(?=\\p{IsHan})");
    private static final Pattern LAST_NAME =
            Pattern.compile(".* (?:for|in|and|&) (?:the (?=.* (?:project|repo)))?(\\S+)(?: project| repo\\w*)?$");
    private static final Pattern TASK_NUMBER = Pattern.compile("^\\D*?[\\d一二三四五六七八九十][\\d.]*\\h*[:：—–-]?");

    /** Its first part; of {@code Project: web}, the second. */
    public String subject() {
        List<String> parts = Words.parts(text);
        return parts.size() > 1 && words.is(parts.get(0), Section.PROJECT_COLUMNS)
                ? parts.get(1)
                : Words.firstPart(text);
    }

    /** The subject as one name, and as several. */
    public Stream<List<String>> readings() {
        return Stream.of(List.of(subject()), List.of(BETWEEN_NAMES.split(subject())))
                .filter(names -> !names.isEmpty() && !names.contains(""));
    }

    /** The words that stand where a name may: {@code web clean-up}, {@code Phase 2: web}, {@code Fixes for web}. */
    public Stream<String> possibleNames() {
        return Words.parts(text).stream()
                .flatMap(part -> Stream.of(
                        FIRST_WORD_END.split(part, 2)[0],
                        LAST_NAME.matcher(part).replaceFirst("$1")));
    }

    public boolean hasOnePart() {
        return Words.parts(text).size() == 1;
    }

    /** Such as {@code ghost:} or {@code [svc-ghost]}. */
    public boolean isLowerCaseLabel() {
        return text.matches("[a-z][a-z\\d._-]*[:：]|\\[[a-z][a-z\\d._-]*]");
    }

    /** Such as {@code Setup} or {@code Phase 2}. */
    public boolean isOrdinary() {
        return words.is(
                subject(),
                Section.ORDINARY_HEADINGS,
                Section.NOTE_SECTIONS,
                Section.TASK_SECTIONS,
                Section.NOT_NAMES,
                Section.HEADINGS);
    }

    public boolean isLaterOrDone() {
        return has(Section.LATER_SECTIONS, Section.DONE_SECTIONS);
    }

    /** Such as {@code Task 3: add search}. */
    public boolean isNumberedTask() {
        return !hasOnePart() && words.is(subject(), Section.TASK_HEADINGS);
    }

    public String withoutTaskNumber() {
        return TASK_NUMBER.matcher(text).replaceFirst("");
    }

    /** Whether a part of it, up to any comma, is a word of one of the sections. */
    public boolean has(Section... sections) {
        return Words.parts(text).stream().anyMatch(part -> words.is(part.split("[,，/、]", 2)[0], sections));
    }
}
