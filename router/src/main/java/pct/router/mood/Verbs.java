package pct.router.mood;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.text.WordBreaks;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds the verb with which a clause gives an order. */
public record Verbs(Rules rules) {
    static final Section[] ALL = {
        Section.CODE_VERBS,
        Section.VERBS,
        Section.NOUN_VERBS,
        Section.INQUIRY_VERBS,
        Section.LOOKING,
        Section.REVIEW_VERBS
    };
    private static final int MAX_LEAD_INS = 12;

    /** The positions at which the main words may start: here, and after each lead-in such as "please" or "1." */
    public List<Integer> startsFrom(String text, int from) {
        List<Integer> starts = new ArrayList<>();
        int at = from;
        while (starts.size() <= MAX_LEAD_INS) {
            while (text.startsWith(" ", at)) {
                at++;
            }
            starts.add(at);
            int here = at;
            at = rules.at(text, here, Section.LEAD_INS, Section.POLITENESS)
                    .map(Hit::end)
                    .orElse(here);
            if (at == here
                    || at(text, here)
                                    .filter(verb -> verb.length() > 1)
                                    .map(Hit::end)
                                    .orElse(here)
                            >= at) {
                break;
            }
        }
        return starts;
    }

    public int afterLeadIns(String text, int from) {
        List<Integer> starts = startsFrom(text, from);
        return starts.get(starts.size() - 1);
    }

    /** The longest verb that starts here, whatever its use. */
    public Optional<Hit> at(String text, int start) {
        return rules.at(text, start, ALL);
    }

    public static boolean onlyLooks(Hit verb) {
        return verb.isIn(Section.REVIEW_VERBS) || verb.isIn(Section.LOOKING) || verb.isIn(Section.INQUIRY_VERBS);
    }

    /** Of several, the first that changes something: {@code 分析原因后修复} is no mere review. */
    Optional<Hit> ordering(String clause) {
        Set<Integer> openings = new HashSet<>(List.of(0));
        rules.all(clause, Section.POLITENESS).forEach(polite -> openings.add(afterLeadIns(clause, polite.end())));
        int fronted = rules.all(clause, Section.FRONTING).stream()
                .mapToInt(Hit::start)
                .findFirst()
                .orElse(clause.length());
        Optional<Hit> review = Optional.empty();
        for (Hit verb : rules.all(clause, ALL)) {
            boolean inOrderPosition = openings.contains(verb.start())
                    || hasEnding(clause, verb)
                    || (fronted < verb.start()
                            && (Character.isIdeographic(clause.charAt(verb.start())) || verb.end() == clause.length()));
            if ((inOrderPosition || standsAnywhere(clause, verb))
                    && isUsedAsVerb(clause, verb, fronted < verb.start() && openings.contains(fronted))) {
                if (!onlyLooks(verb)) {
                    return Optional.of(verb);
                }
                review = review.or(() -> Optional.of(verb));
            }
        }
        return review;
    }

    /** 部署一下 is an order, and 部署到云上 may be a topic. */
    boolean isSurelyAnOrder(String clause, Hit verb) {
        return verb.isIn(Section.NOUN_VERBS)
                ? rules.at(Section.VERB_ENDINGS, clause, verb.end())
                        .filter(ending -> ending.length() > 1)
                        .isPresent()
                : hasEnding(clause, verb);
    }

    /** Whether a verb is followed by what an order has, such as 一下, or ends in it, as 加个 does. */
    private boolean hasEnding(String clause, Hit verb) {
        return rules.at(Section.VERB_ENDINGS, clause, verb.end()).isPresent() || clause.startsWith("个", verb.end() - 1);
    }

    /** A Chinese order may put its topic first: {@code 订单列表增加导出}. An English one starts with its verb. */
    private static boolean standsAnywhere(String clause, Hit verb) {
        return Character.isIdeographic(clause.charAt(verb.start()))
                && verb.length() > 1
                && !verb.isIn(Section.NOUN_VERBS)
                && !verb.isIn(Section.REVIEW_VERBS);
    }

    private boolean isUsedAsVerb(String clause, Hit verb, boolean fronted) {
        // After 把, a closing 了 is part of the order: 把它删了.
        boolean closesOrder = fronted && clause.startsWith("了", verb.end());
        if (!closesOrder
                && !clause.startsWith("个", verb.end() - 1)
                && rules.at(Section.NOT_ORDERS, clause, verb.end()).isPresent()) {
            return false;
        }
        if (!verb.isIn(Section.VERBS)
                && !verb.isIn(Section.INQUIRY_VERBS)
                && rules.at(Section.NOUN_USES, clause, verb.end()).isPresent()) {
            return false;
        }
        return verb.length() > 1 || isWordOfItsOwn(clause, verb);
    }

    /** 加 is a verb in 加缓存 and 加个, and none in 加班 or 参加. */
    private boolean isWordOfItsOwn(String clause, Hit verb) {
        WordBreaks.Word word = WordBreaks.around(clause, verb.start());
        boolean begins = word.start() == verb.start()
                || Stream.of(Section.LOCATIVES, Section.LEAD_INS)
                        .anyMatch(section -> rules.at(section, clause, word.start())
                                .filter(hit -> hit.end() == verb.start())
                                .isPresent());
        return begins && (word.end() == verb.end() || hasEnding(clause, verb));
    }
}
