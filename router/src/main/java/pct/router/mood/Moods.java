package pct.router.mood;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.router.text.Clause;
import pct.router.text.Joint;
import pct.router.text.Segmenter;
import pct.router.text.Text;
import pct.router.text.WordBreaks;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;
import pct.rules.text.WordList;

/** Decides the mood of clauses: each by its own form, and then by the neighbouring clauses that govern it. */
public record Moods(Rules rules) {
    private static final List<Section> ORDERS =
            List.of(Section.REQUESTS, Section.PULL_REQUEST, Section.OTHER_GIT, Section.CHECK_ONLY);

    private record Finding(Mood mood, Optional<Hit> rule) {}

    public Passage read(Text text, Lead lead) {
        String speech = text.speech();
        List<Sense> senses = new ArrayList<>();
        boolean polite = false;
        boolean forbiddenList = false;
        boolean asked = false;
        for (Clause clause : new Segmenter(rules).clauses(speech)) {
            Text words = text.slice(clause.start(), clause.end());
            // "Could you fix it and push?" is polite to its end.
            polite = (senses.isEmpty()
                            ? lead == Lead.POLITE
                            : polite && !clause.joint().startsSentence())
                    || rules.finds(Section.POLITENESS, words.speech());
            Sense sense =
                    judge(words, clause.joint(), polite ? Lead.POLITE : lead == Lead.NONE ? Lead.NONE : Lead.ADDRESSED);
            if (!senses.isEmpty()) {
                Sense previous = senses.get(senses.size() - 1);
                forbiddenList |= isOpenNegation(previous) && speech.startsWith(":", clause.cut());
                sense = forbiddenList || governs(previous, sense) ? sense.governedBy(previous) : sense;
            }
            boolean doubtful = !asked
                    && !senses.isEmpty()
                    && (senses.get(0).is(Mood.NARRATION) || senses.get(0).is(Mood.NEGATED))
                    && opensWithChineseNounVerb(sense);
            sense = doubtful ? sense.governedBy(senses.get(0)) : sense;
            asked |= sense.is(Mood.REQUEST);
            senses.add(sense);
        }
        return new Passage(text, withQuestionsTopics(senses, lead));
    }

    /** One clause on its own. */
    public Sense judge(Text clause, Joint joint, Lead lead) {
        Verbs verbs = new Verbs(rules);
        Text words = clause.from(verbs.afterLeadIns(clause.speech(), 0)).strip("", " ");
        String whole = words.speech();
        Optional<Hit> negation = negationIn(whole);
        Text affirmed =
                words.slice(0, negation.map(Hit::start).orElse(whole.length())).strip("", " ?");
        Text denied = words.from(negation.map(Hit::end).orElse(whole.length())).strip(" ", " ?");

        String speech = affirmed.speech();
        Optional<Hit> verb = verbs.ordering(speech);
        Optional<Hit> order = verb.or(() -> orderWithNoVerb(speech));
        boolean fronted = rules.at(Section.FRONTING, speech, 0).isPresent();
        boolean firm = order.isPresent()
                && (lead == Lead.POLITE
                        || fronted
                        || verb.filter(hit -> verbs.isSurelyAnOrder(speech, hit))
                                .isPresent());
        boolean opensWithOrder = order.filter(hit -> hit.start() == 0).isPresent();

        boolean addressedOrder = lead != Lead.NONE
                && opensWithOrder
                && verb.filter(hit -> !hit.isIn(Section.NOUN_VERBS)).isPresent();

        // 看看是哪条用例挂了 asks for an investigation, and 实现分布式锁有哪些办法 for an explanation.
        boolean plainOrder = lead == Lead.NONE ? (fronted && firm) || opensWithLook(speech) : firm || opensWithOrder;

        Finding finding = question(
                        whole,
                        lead == Lead.POLITE && (order.isPresent() || Language.of(whole) == Language.ENGLISH),
                        plainOrder)
                .or(() -> found(Mood.NEGATED, rules.find(Section.WITHDRAWALS, whole)))
                .or(() -> found(
                        Mood.NEGATED, negation.filter(hit -> order.isEmpty() && forbids(speech, denied.speech()))))
                .or(() -> found(
                        Mood.REQUEST,
                        rules.find(Section.WISHES, clause.speech())
                                .filter(hit -> !speech.isEmpty()
                                        && (negation.isEmpty()
                                                || hit.start() < clause.length() - words.length() + speech.length()))))
                .or(() -> lead == Lead.POLITE && firm
                        ? Optional.empty()
                        : found(Mood.NARRATION, narration(speech, order, fronted)))
                .or(() -> firm || addressedOrder ? Optional.empty() : remark(whole, opensWithOrder))
                .or(() -> found(
                        Mood.REQUEST,
                        order.or(() ->
                                speech.isEmpty() ? Optional.empty() : rules.find(Section.POLITENESS, clause.speech()))))
                .orElse(new Finding(Mood.UNMARKED, Optional.empty()));
        boolean request = finding.mood() == Mood.REQUEST;
        return new Sense(
                joint,
                finding.mood(),
                clause,
                affirmed,
                denied,
                verb.filter(hit -> request),
                firm
                        && request
                        && (lead == Lead.POLITE
                                || finding.rule()
                                        .filter(hit -> hit.isIn(Section.WISHES))
                                        .isEmpty()),
                finding.rule());
    }

    private Optional<Hit> orderWithNoVerb(String clause) {
        GitOrders git = new GitOrders(rules);
        return git.commitIn(clause)
                .or(() -> git.pushIn(clause))
                .or(() -> ORDERS.stream()
                        .flatMap(section -> rules.find(section, clause).stream())
                        .findFirst());
    }

    /**
     * A question mark does not make a polite order a question, nor does a "how" inside a plain order. Other signs of a
     * question always count.
     */
    private Optional<Finding> question(String clause, boolean politeOrder, boolean plainOrder) {
        return found(
                Mood.QUESTION,
                rules.find(Section.QUESTIONS, clause)
                        .or(() -> politeOrder ? Optional.empty() : rules.find(Section.QUESTION_MARKS, clause))
                        .or(() -> plainOrder ? Optional.empty() : rules.find(Section.QUESTION_WORDS, clause)));
    }

    /** Only what stands before the verb counts, and not inside a description: 昨天加的日志删掉 is an order. */
    private Optional<Hit> narration(String clause, Optional<Hit> order, boolean fronted) {
        String before = clause.substring(0, order.map(Hit::start).orElse(clause.length()));
        int described = order.isPresent() && !rules.finds(Section.FRONTING, before) ? before.lastIndexOf('的') : -1;
        return rules.all(clause, Section.NARRATION).stream()
                .filter(hit -> hit.start() < before.length() && hit.start() > described && !fronted)
                .findFirst();
    }

    private boolean opensWithLook(String clause) {
        return rules.at(Section.INQUIRY_VERBS, clause, 0).isPresent()
                || rules.at(Section.LOOKING, clause, 0).isPresent();
    }

    /** A bug report is worded like a remark, but does not count as one. */
    private Optional<Finding> remark(String clause, boolean opensWithOrder) {
        Optional<Hit> remark = rules.find(Section.REMARKS, clause)
                .filter(hit -> !opensWithOrder || Character.isIdeographic(clause.charAt(hit.start())));
        return found(Mood.REMARK, remark.filter(hit -> !rules.finds(Section.PROBLEMS, clause)));
    }

    /** In "button not showing" the negation describes. */
    private boolean forbids(String before, String after) {
        Verbs verbs = new Verbs(rules);
        return before.isEmpty()
                || after.isEmpty()
                || !WordList.isLatin(after.charAt(0))
                || verbs.at(after, verbs.afterLeadIns(after, 0)).isPresent();
    }

    /** 别 forbids on its own, and not in 区别 or 别名. */
    private Optional<Hit> negationIn(String clause) {
        return rules.all(clause, Section.NEGATIONS).stream()
                .filter(hit -> hit.length() > 1
                        || hit.start() == 0
                        || WordBreaks.around(clause, hit.start()).start() == hit.start()
                        || new Verbs(rules)
                                .at(clause, hit.end())
                                .filter(verb -> verb.end() == clause.length())
                                .isPresent())
                .findFirst();
    }

    private static boolean governs(Sense previous, Sense next) {
        if (previous.is(Mood.NEGATED)) {
            return next.joint() == Joint.AND || (next.joint() == Joint.PAUSE && isOpenNegation(previous));
        }
        boolean tight = next.joint() == Joint.AND || next.joint() == Joint.PAUSE;
        // 改好了就提交 is an order, and 我改好了就提交 is the speaker's own plan, which GitWishes sees.
        boolean consequence = next.joint() == Joint.AND && next.whole().speech().matches("(?s)[就再].*");
        return tight
                && !consequence
                && !next.firm()
                && !next.is(Mood.NEGATED)
                && (previous.is(Mood.NARRATION) || previous.is(Mood.QUESTION));
    }

    /** In 昨天已部署，测试全部通过 the narration continues, and 测试 is its subject. */
    private boolean opensWithChineseNounVerb(Sense sense) {
        String words = sense.affirmed().speech();
        return !sense.firm()
                && sense.whole().speech().startsWith(words)
                && orderWithNoVerb(words).isEmpty()
                && sense.verb()
                        .filter(verb -> (verb.isIn(Section.NOUN_VERBS) || verb.isIn(Section.REVIEW_VERBS))
                                && !WordList.isLatin(words.charAt(verb.start())))
                        .isPresent();
    }

    private static boolean isOpenNegation(Sense sense) {
        return sense.is(Mood.NEGATED) && sense.denied().length() == 0;
    }

    /** In 重构和重写，哪个风险大？ the first clause is the question's topic, however like an order it looks. */
    private static List<Sense> withQuestionsTopics(List<Sense> senses, Lead lead) {
        List<Sense> settled = new ArrayList<>(senses);
        Optional<Sense> question = Optional.empty();
        for (int i = senses.size() - 1; i >= 0; i--) {
            Sense sense = senses.get(i);
            if (sense.is(Mood.QUESTION)) { // Without its mark, an English "what" may begin a mere object.
                question = sense.whole().speech().matches("(?s).*[?\\p{IsHan}].*") ? Optional.of(sense) : question;
            } else if (question.isPresent()
                    && sense.is(Mood.REQUEST)
                    && !sense.firm()
                    && (lead == Lead.NONE || sense.isWish())
                    && (senses.get(i + 1).joint() != Joint.AND
                            || Language.of(senses.get(i + 1).whole().speech()) == Language.CHINESE)) {
                settled.set(i, sense.governedBy(question.get()));
            }
            question = sense.joint().startsSentence() ? Optional.empty() : question;
        }
        return settled;
    }

    private static Optional<Finding> found(Mood mood, Optional<Hit> rule) {
        return rule.map(hit -> new Finding(mood, rule));
    }
}
