package pct.router;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import pct.rules.Folding;
import pct.rules.Rule;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds the addresses in a message. They stand at the start of a segment, or of a clause when the project is known. */
final class AddressFinder {
    private static final String SEGMENT_ENDS = "\n;";
    private static final String CLAUSE_ENDS = ",。!";
    private static final int MAX_LEAD_INS = 5;

    private final Rules rules;
    private final Projects projects;

    AddressFinder(Rules rules, Projects projects) {
        this.rules = rules;
        this.projects = projects;
    }

    List<Address> in(Text text) {
        List<Address> addresses = new ArrayList<>();
        String outline = text.outline();
        int at = 0;
        while (at < outline.length()) {
            char before = at == 0 ? '\n' : outline.charAt(at - 1);
            Optional<Address> address = Optional.empty();
            if (SEGMENT_ENDS.indexOf(before) >= 0) {
                address = startingAt(text, at);
            } else if (CLAUSE_ENDS.indexOf(before) >= 0) {
                address = startingAt(text, at).filter(this::isKnown);
            }
            address.ifPresent(addresses::add);
            at = Math.max(at + 1, address.map(Address::end).orElse(0));
        }
        return addresses;
    }

    /** Prefers a reading that names a known project: a name may begin like a lead-in. */
    private Optional<Address> startingAt(Text text, int start) {
        List<Address> unknown = List.of();
        int at = start;
        for (int skipped = 0; skipped <= MAX_LEAD_INS; skipped++) {
            while (at < text.length() && text.outline().charAt(at) == ' ') {
                at++;
            }
            List<Address> firm = readings(Section.ADDRESSES, text, start, at);
            Optional<Address> known = Stream.concat(
                            firm.stream(), readings(Section.LOOSE_ADDRESSES, text, start, at).stream())
                    .filter(this::isKnown)
                    .findFirst();
            if (known.isPresent()) {
                return known;
            }
            unknown = firm;
            OptionalInt next = endOfLeadIn(text, at);
            if (next.isEmpty()) {
                break;
            }
            at = next.getAsInt();
        }
        return unknown.stream().filter(address -> !readsAsRequest(address)).findFirst();
    }

    private List<Address> readings(Section section, Text text, int start, int at) {
        List<Address> readings = new ArrayList<>();
        for (Rule rule : rules.in(section)) {
            Matcher match = matcherAt(rule, text, at);
            if (match.lookingAt() && match.group("name") != null) {
                boolean current =
                        rules.find(Section.CURRENT_PROJECT, match.group("name")).isPresent();
                String name = text.original().substring(match.start("name"), match.end("name"));
                Language language = Language.of(match.group().replace(match.group("name"), ""));
                readings.add(new Address(
                        start, match.end(), current ? Optional.empty() : Optional.of(name), language, rule.id()));
            }
        }
        return readings;
    }

    private OptionalInt endOfLeadIn(Text text, int at) {
        return rules.in(Section.LEAD_INS).stream()
                .map(rule -> matcherAt(rule, text, at))
                .filter(Matcher::lookingAt)
                .mapToInt(Matcher::end)
                .findFirst();
    }

    private boolean isKnown(Address address) {
        return address.name()
                .map(projects::find)
                .filter(lookup -> !(lookup instanceof Lookup.Unknown))
                .isPresent();
    }

    /** In {@code 增加项目列表}, what precedes 项目 is a verb and no name. */
    private boolean readsAsRequest(Address address) {
        return address.name()
                .map(Folding::fold)
                .filter(name -> Language.of(name) == Language.CHINESE)
                .filter(name -> rules.find(Section.VERBS, name + "项目").isPresent()
                        || rules.find(Section.QUESTIONS, name).isPresent())
                .isPresent();
    }

    private static Matcher matcherAt(Rule rule, Text text, int at) {
        return rule.pattern().matcher(text.outline()).region(at, text.length());
    }
}
