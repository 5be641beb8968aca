package pct.router.followup;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.Router;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.router.address.Prefix;
import pct.router.mood.Lead;
import pct.router.mood.Mood;
import pct.router.mood.Moods;
import pct.router.mood.Passage;
import pct.router.mood.Topic;
import pct.router.text.Text;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;

/** Reads a message as words about an earlier task. Whether it is meant for one depends on the chat. */
public record FollowUpReader(Rules rules, Router router) {
    private static final Pattern KEYWORD = Pattern.compile("[a-z][\\w.-]{2,40}\\w|(?=(\\p{IsHan}{2}))");
    private static final int MAX_KEYWORDS = 4_000;

    public FollowUp read(String message) {
        Intent intent = router.intentOf(message);
        Text whole = Text.of(message, rules);
        int start = Prefix.at(whole.speech(), 0, rules).map(Prefix::end).orElse(0);
        FollowUp.Kind kind = kindOf(whole.from(start).strip(" \n", " \n"), intent);
        // People hold a push back in endless ways. So a reply that speaks of one, and orders none, withdraws it.
        boolean withdraws = kind != FollowUp.Kind.QUESTION
                && !intent.asks(Wish.PUSH)
                && rules.finds(Section.PUSH_MENTIONS, whole.speech());
        return new FollowUp(message, kind, withdraws ? intent.with(Wish.NO_PUSH) : intent);
    }

    /** The share of a message's telling words that are a question's own, as most of an answer's are. */
    public double echo(String message, String question) {
        Set<String> asked = keywords(question).collect(toSet());
        return keywords(message)
                .mapToInt(word -> asked.contains(word) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private Stream<String> keywords(String text) {
        return KEYWORD.matcher(rules.erase(Section.COMMON_TALK, Folding.fold(text)))
                .results()
                .limit(MAX_KEYWORDS)
                .map(word -> word.group().isEmpty() ? word.group(1) : word.group());
    }

    private FollowUp.Kind kindOf(Text text, Intent intent) {
        String speech = text.speech();
        String bare = rules.erase(Section.COURTESIES, speech)
                .replaceAll("[^\\p{L}\\p{N}\uFFFC']+", " ")
                .strip();
        if (rules.finds(Section.DIFF_REQUESTS, bare)) {
            return FollowUp.Kind.DIFF;
        }
        if (rules.finds(Section.ACCEPTANCES, bare)) {
            return FollowUp.Kind.ACCEPT;
        }
        if (rules.finds(Section.REJECTIONS, bare)) {
            return FollowUp.Kind.REJECT;
        }
        // A link is other work, such as an issue, though it is no word.
        if (ordersDelivery(intent) && !text.plain().contains("://")) {
            String rest = withoutNames(speech, intent);
            if (isAllAboutDelivery(rest)) {
                return FollowUp.Kind.DELIVER;
            }
            if (isAllAboutDelivery(rules.erase(Section.COMMIT_MESSAGES, rest))) {
                return FollowUp.Kind.DELIVER_WITH_DETAILS;
            }
        }
        return rules.finds(speech, Section.APPROVALS, Section.CHOICES)
                ? FollowUp.Kind.CHOICE
                : bare.isEmpty() ? FollowUp.Kind.CHAT : byTopic(text, intent);
    }

    private FollowUp.Kind byTopic(Text text, Intent intent) {
        Passage passage = new Moods(rules).read(text, Lead.ADDRESSED);
        int topic = Topic.of(passage, rules).weight();
        if (topic < 0 || rules.finds(Section.SMALL_TALK, text.speech())) {
            return FollowUp.Kind.CHAT;
        }
        if (rules.finds(Section.CORRECTIONS, text.speech())
                || (rules.finds(Section.AFTERTHOUGHTS, text.speech())
                        && (topic > 0 || intent.kind() == TaskKind.CHANGE))) {
            return FollowUp.Kind.CORRECTION;
        }
        return passage.mood() == Mood.QUESTION
                ? FollowUp.Kind.QUESTION
                : topic > 0 ? FollowUp.Kind.TECHNICAL : FollowUp.Kind.UNCLEAR;
    }

    private static boolean ordersDelivery(Intent intent) {
        return (intent.asks(Wish.COMMIT) || intent.asks(Wish.PUSH))
                && Collections.disjoint(
                        intent.wishes(), Set.of(Wish.COMMIT_ALL, Wish.GIT_HISTORY, Wish.PULL, Wish.PUSH_TAGS));
    }

    private static String withoutNames(String speech, Intent intent) {
        return Stream.of(
                        intent.pushTo(),
                        intent.pushRemote(),
                        intent.base(),
                        intent.branch().flatMap(BranchOrder::name))
                .flatMap(Optional::stream)
                .map(name -> "(?<!\\w)" + Pattern.quote(Folding.fold(name)) + "(?!\\w)")
                .reduce(speech, (rest, name) -> rest.replaceAll(name, " "));
    }

    /** "Commit the hotfix" and "commit my changes" name other work. */
    private boolean isAllAboutDelivery(String words) {
        return rules.erase(words, Section.DELIVERY_WORDS, Section.COURTESIES)
                .codePoints()
                .noneMatch(character -> Character.isLetter(character) || character == '#' || character == '\uFFFC');
    }
}
