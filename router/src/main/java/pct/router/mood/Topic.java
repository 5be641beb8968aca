package pct.router.mood;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * How strongly a passage is about software. "Add" and 修改 say nothing of that; what is to be added or changed does.
 *
 * @param weight above zero for software, below for everyday life
 * @param rules the ids of the rules that contributed
 */
public record Topic(int weight, List<String> rules) {
    /** The weight of one word that is software beyond doubt. */
    public static final int CERTAIN = 3;

    private static final int CODE_VERB = 2;
    private static final int LIKELY = 1;
    private static final int EVERYDAY = -2;
    private static final Pattern CODE_NAME = Pattern.compile(
            "(?<![A-Za-z])[a-z]{2,20}[A-Z][a-z]|@[\\w./-]{1,200}\\.[a-z]{1,5}\\b(?<!\\.com|\\.org|\\.net|\\.cn|\\.edu)");

    public static Topic of(Passage passage, Rules rules) {
        Map<String, Hit> evidence = new LinkedHashMap<>();
        GitOrders git = new GitOrders(rules);
        for (Sense clause : passage.clauses()) {
            String words = clause.affirmed().speech();
            // The verb of "test me on Spanish" is no sign of software.
            terms(words, rules)
                    .filter(hit -> clause.verb()
                            .filter(verb -> verb.start() <= hit.start() && hit.end() <= verb.end())
                            .isEmpty())
                    .forEach(hit -> evidence.putIfAbsent(words.substring(hit.start(), hit.end()), hit));
            String denied = clause.denied().speech();
            terms(denied, rules).forEach(hit -> evidence.putIfAbsent(denied.substring(hit.start(), hit.end()), hit));
            Stream.of(
                            clause.verb().filter(verb -> verb.isIn(Section.CODE_VERBS)),
                            git.commitIn(words),
                            git.pushIn(words),
                            rules.find(Section.PULL_REQUEST, words),
                            rules.find(Section.OTHER_GIT, words),
                            rules.find(Section.CHECK_ONLY, words))
                    .flatMap(Optional::stream)
                    .forEach(hit -> evidence.putIfAbsent(hit.id(), hit));
        }
        int weight =
                evidence.values().stream().mapToInt(Topic::weight).sum() + (holdsCode(passage.text()) ? CERTAIN : 0);

        return new Topic(
                weight, evidence.values().stream().map(Hit::id).distinct().toList());
    }

    /** In "calendar widget" and 提醒功能, the everyday word only modifies a software term, and does not count. */
    private static Stream<Hit> terms(String words, Rules rules) {
        return rules.all(words, Section.CODE_TERMS, Section.PRODUCT_TERMS, Section.EVERYDAY_TERMS).stream()
                .filter(hit -> !hit.isIn(Section.EVERYDAY_TERMS)
                        || rules.at(Section.PRODUCT_PARTS, words, hit.end()).isEmpty());
    }

    private static int weight(Hit hit) {
        return hit.isIn(Section.EVERYDAY_TERMS)
                ? EVERYDAY
                : hit.isIn(Section.PRODUCT_TERMS) ? LIKELY : hit.isIn(Section.CODE_VERBS) ? CODE_VERB : CERTAIN;
    }

    /** A paste, backticks, a mention of a file, or a name in camel case, which folding hides from the rules. */
    private static boolean holdsCode(Text text) {
        return text.holdsPaste()
                || text.folded().contains("`")
                || CODE_NAME.matcher(text.plain()).find();
    }
}
