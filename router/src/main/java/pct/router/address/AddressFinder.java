package pct.router.address;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.router.mood.Lead;
import pct.router.mood.Mood;
import pct.router.mood.Moods;
import pct.router.mood.Sense;
import pct.router.mood.Verbs;
import pct.router.text.Clause;
import pct.router.text.Joint;
import pct.router.text.Segmenter;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;
import pct.rules.text.WordList;

/**
 * Decides whether the names in one message are addresses. The less clearly a name is marked as a project, the more
 * evidence must follow it.
 */
final class AddressFinder {
    /** How much of what follows a name is looked at. */
    private static final int LOOK_AHEAD = 80;

    private final Rules rules;
    private final Verbs verbs;
    private final Moods moods;
    private final Mentions mentions;
    private final Text message;
    private final String text;
    private final String outline;
    private final ProjectNames known;
    private List<Clause> examples = List.of();
    private @Nullable Set<Address.Form> formsInUse;

    AddressFinder(Rules rules, ProjectNames known, Text message) {
        this.rules = rules;
        this.known = known;
        this.verbs = new Verbs(rules);
        this.moods = new Moods(rules);
        this.mentions = new Mentions(rules, known, message);
        this.message = message;
        this.text = message.folded();
        this.outline = message.outline();
    }

    /** An unknown word counts as a project too, if these clauses address a known project in the same form. */
    void learnFrom(List<Clause> clauses) {
        examples = clauses;
    }

    /** Computed lazily, because few messages need this second pass. */
    private Set<Address.Form> formsInUse() {
        if (formsInUse == null) {
            AddressFinder withoutExamples = new AddressFinder(rules, known, message);
            formsInUse = examples.stream()
                    .filter(clause -> clause.joint().startsSentence())
                    .flatMap(clause -> withoutExamples.leading(clause).stream())
                    .filter(Address::known)
                    .map(Address::form)
                    .collect(toSet());
        }
        return formsInUse;
    }

    /** The address with which a clause opens. A name may begin like a lead-in, so a known one is tried at each. */
    Optional<Address> leading(Clause clause) {
        List<Integer> starts = verbs.startsFrom(text, clause.start());
        for (int start : starts) {
            Optional<Address> address =
                    startingAt(clause, start).filter(found -> found.known() || start == starts.get(starts.size() - 1));
            if (address.isPresent()) {
                return address;
            }
        }
        return Optional.empty();
    }

    /** Whether a clause holds nothing but lead-ins. */
    boolean isLeadIn(Clause clause) {
        String words = text.substring(clause.start(), clause.end());
        return verbs.afterLeadIns(words, 0) >= words.length()
                && mentions.at(clause.start()).stream().noneMatch(Mention::known);
    }

    /** Whether an inner address came as an afterthought, or after a word such as "in". */
    boolean isOnlyALocation(Address address) {
        return !Character.isLetter(text.charAt(address.start())) || isLocationPreposition(address.start());
    }

    private boolean isLocationPreposition(int preposition) {
        int end = preposition;
        while (end < text.length() && WordList.isLatin(text.charAt(end))) {
            end++;
        }
        return rules.finds(Section.FINAL_PREPOSITIONS, text.substring(preposition, end));
    }

    /** An address further into a clause. */
    Optional<Address> inner(Clause clause) {
        String words = outline.substring(clause.start(), clause.end());
        for (Hit preposition : rules.all(words, Section.INNER_PREPOSITIONS)) {
            int start = clause.start() + preposition.start();
            String before = words.substring(Math.max(0, preposition.start() - LOOK_AHEAD), preposition.end());
            if (rules.finds(Section.REFERENCES, before)) {
                continue;
            }
            for (Mention mention : mentions.at(clause.start() + preposition.end())) {
                int end = afterLocative(mention.end());
                if (isInnerAddress(mention, before, start, end)) {
                    return Optional.of(address(start, end, mention, Address.Form.INNER, Optional.of(preposition)));
                }
            }
        }
        return Optional.empty();
    }

    /** {@code before} is the clause up to the end of the preposition, which begins at {@code start}. */
    private boolean isInnerAddress(Mention mention, String before, int start, int end) {
        boolean introducesProject = rules.at(Section.PREPOSITIONS, text, start).isPresent();
        if (!WordList.isLatin(before.charAt(before.length() - 1))) {
            return mention.marked()
                    || (mention.known()
                            && (isFolder(mention, end)
                                    ? !formsInUse().isEmpty() && introducesProject && opensOrder(end)
                                    : end > mention.end() || (introducesProject && opensOrder(end))));
        }
        if (mention.marked()) {
            return introducesProject || endsClause(end);
        }
        // "In the api" may well be a part of this project; "in api" is the project.
        boolean bare = rules.at(Section.DETERMINERS, text, text.indexOf(' ', start) + 1)
                        .isEmpty()
                || mention.names().size() > 1;
        return mention.known()
                && rules.finds(Section.FINAL_PREPOSITIONS, before)
                && ((bare
                                && (endsClause(end)
                                        || rules.at(Section.AFTER_NAMES, text, end)
                                                .isPresent()))
                        || mention.isDistinctive());
    }

    /** 在 docs 下面 is a folder. */
    private boolean isFolder(Mention mention, int end) {
        return text.substring(mention.end(), end).contains("下");
    }

    /** In mid-sentence a weak address is only a word, unless the message plainly addresses projects. */
    private boolean mayBeWeakAddress(Clause clause) {
        return clause.joint().startsSentence() || !formsInUse().isEmpty();
    }

    private Optional<Address> startingAt(Clause clause, int start) {
        Optional<Hit> current = rules.at(Section.CURRENT_PROJECT, text, start);
        if (current.isPresent()) {
            return Optional.of(new Address(
                    clause.start(),
                    current.get().end(),
                    List.of(),
                    true,
                    true,
                    Address.Form.PREPOSITION,
                    List.of(current.get().id())));
        }
        Optional<Hit> preposition =
                rules.at(Section.PREPOSITIONS, text, start).or(() -> rules.at(Section.FRONTING, text, start));
        return preposition
                .flatMap(hit -> firstAccepted(clause, start, preposition))
                .or(() -> firstAccepted(clause, start, Optional.empty()));
    }

    private Optional<Address> firstAccepted(Clause clause, int start, Optional<Hit> preposition) {
        return mentions.at(preposition.map(Hit::end).orElse(start)).stream()
                .flatMap(mention -> accept(clause, start, mention, preposition).stream())
                .findFirst();
    }

    private Optional<Address> accept(Clause clause, int start, Mention mention, Optional<Hit> preposition) {
        int nameEnd = afterLocative(mention.end());
        Optional<Hit> label = rules.at(Section.LABEL_ENDS, text, nameEnd);
        int end = label.map(Hit::end).orElse(nameEnd);
        boolean owner = rules.at(Section.POSSESSIVES, text, nameEnd).isPresent()
                || preposition.filter(hit -> hit.isIn(Section.FRONTING)).isPresent();
        Address.Form form = owner
                ? Address.Form.OWNER
                : preposition.isPresent()
                        ? Address.Form.PREPOSITION
                        : label.isPresent() ? Address.Form.LABEL : Address.Form.SUBJECT;
        boolean accepted;
        if (mention.marked()) {
            accepted =
                    mention.known() || preposition.isPresent() || clause.joint().startsSentence() || opensOrder(end);
        } else if (mention.known()) {
            accepted = switch (form) {
                case LABEL -> clause.joint().startsSentence() || opensOrder(end);
                case PREPOSITION ->
                    (!isFolder(mention, nameEnd) || mayBeWeakAddress(clause))
                            && (mention.isDistinctive()
                                    || rules.at(Section.DETERMINERS, text, end + 1)
                                            .isPresent()
                                    || endsClause(nameEnd)
                                    || nameEnd > mention.end()
                                    || label.isPresent()
                                    || opensOrder(end));
                case OWNER ->
                    clause.joint() == Joint.SEGMENT
                            && (nameEnd > mention.end()
                                    || rules.at(Section.POSSESSIVES, text, nameEnd)
                                            .isPresent());
                // "The readme and docs link" goes on with a list.
                default ->
                    nameEnd > mention.end()
                            || ((clause.joint() != Joint.AND || mayBeWeakAddress(clause)) && opensOrder(end))
                            || isDitto(end)
                            || (clause.joint() == Joint.SEGMENT && opensChineseTopic(end));
            };
        } else {
            accepted = clause.joint().startsSentence() && isUnknownProject(start, mention, form, end);
        }
        return accepted
                ? Optional.of(address(
                        clause.start(),
                        end,
                        mention,
                        form,
                        Stream.concat(preposition.stream(), label.stream()).findFirst()))
                : Optional.empty();
    }

    /** {@code ghost: delete it} must not run in another project, and {@code README: add a badge} names no project. */
    private boolean isUnknownProject(int start, Mention mention, Address.Form form, int end) {
        if ((form != Address.Form.LABEL && form != Address.Form.PREPOSITION) || !opensOrder(end)) {
            return false;
        }
        String name = Folding.fold(mention.names().get(mention.names().size() - 1));
        List<Hit> terms = rules.all(name, Section.CODE_TERMS, Section.PRODUCT_TERMS, Section.EVERYDAY_TERMS).stream()
                .filter(hit -> hit.length() == name.length())
                .toList();
        if (verbs.at(name, 0).filter(verb -> verb.end() == name.length()).isPresent()) {
            return false;
        }
        // "Expected: show a total" and an indented key are parts of a text, and so is a lone word on a line.
        boolean inText = start > 0 && text.charAt(start - 1) != ';' && text.lastIndexOf('\n', start) >= 0;
        if (form == Address.Form.LABEL
                && inText
                && (text.startsWith("  ", start - 2)
                        || (text.startsWith("\n", end)
                                && !text.substring(start, end).contains(":")
                                && !formsInUse().contains(form))
                        || !mention.names().get(0).equals(name))) {
            return false;
        }
        if (formsInUse().contains(form)) {
            return form == Address.Form.LABEL || terms.stream().noneMatch(hit -> hit.isIn(Section.CODE_TERMS));
        }
        // A phone capitalises a message's first letter. Any other capital is a class's or a file's.
        boolean lowerCase = mention.names().stream()
                .allMatch(typed -> typed.codePoints()
                        .skip(form == Address.Form.LABEL ? 1 : 0)
                        .noneMatch(Character::isUpperCase));
        boolean explicit = form == Address.Form.LABEL
                || Character.isIdeographic(text.charAt(start))
                || (isLocationPreposition(start) && text.startsWith(",", end));
        return terms.isEmpty() && lowerCase && explicit;
    }

    /** In {@code 商城 首页加个轮播图}, a space sets the name apart, and the order's topic comes before its verb. */
    private boolean opensChineseTopic(int from) {
        return text.startsWith(" ", from)
                && from + 1 < text.length()
                && Character.isIdeographic(text.charAt(from + 1))
                && rules.at(Section.NAME_COMPOUNDS, text, from + 1).isEmpty()
                && moods.read(restOfSegment(from), Lead.NONE).has(Mood.REQUEST);
    }

    boolean isDitto(int from) {
        return rules.finds(Section.DITTO, restOfSegment(from).speech());
    }

    Text restOfSegment(int from) {
        int end = from;
        while (end < Math.min(text.length(), from + LOOK_AHEAD) && "\n;".indexOf(outline.charAt(end)) < 0) {
            end++;
        }
        return message.slice(from, end).strip(" ", " ");
    }

    /** Whether an order or a prohibition starts right here. */
    boolean opensOrder(int from) {
        Text ahead =
                message.slice(from, Math.min(text.length(), from + LOOK_AHEAD)).strip(" ,:\n", "");
        return new Segmenter(rules)
                .clauses(ahead.speech()).stream()
                        .findFirst()
                        .map(clause -> {
                            Sense sense = moods.judge(
                                    ahead.slice(clause.start(), clause.end()), Joint.SEGMENT, Lead.ADDRESSED);
                            String words = sense.affirmed().speech();
                            if (sense.is(Mood.NEGATED)) {
                                return words.isEmpty();
                            }
                            // In 给 api 返回的错误码…, the verb only describes.
                            if (verbs.at(words, 0)
                                    .filter(verb -> rules.at(Section.POSSESSIVES, words, verb.end())
                                            .isEmpty())
                                    .isPresent()) {
                                return sense.is(Mood.REQUEST) || sense.is(Mood.QUESTION);
                            }
                            return rules.at(Section.FRONTING, words, 0).isPresent()
                                    || (sense.is(Mood.REQUEST)
                                            && rules.at(Section.REQUESTS, words, 0)
                                                    .isPresent());
                        })
                        .orElse(false);
    }

    /** Whether only polite phrases remain in the clause. */
    private boolean endsClause(int from) {
        return verbs.startsFrom(text, from).stream().anyMatch(this::isBreak);
    }

    private boolean isBreak(int at) {
        return at >= text.length()
                || ",;:.。!?\n(".indexOf(text.charAt(at)) >= 0
                || Character.getType(text.codePointAt(at)) == Character.OTHER_SYMBOL
                || text.startsWith("- ", at)
                || rules.at(text, at, Section.AND, Section.THEN).isPresent();
    }

    private int afterLocative(int at) {
        return rules.at(Section.LOCATIVES, text, at).map(Hit::end).orElse(at);
    }

    private static Address address(int start, int end, Mention mention, Address.Form form, Optional<Hit> mark) {
        return new Address(
                start,
                end,
                mention.names(),
                mention.known(),
                mention.marked(),
                form,
                Stream.concat(mark.map(Hit::id).stream(), mention.rules().stream())
                        .toList());
    }
}
