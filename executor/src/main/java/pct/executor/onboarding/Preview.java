package pct.executor.onboarding;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.Lines;
import pct.system.state.Json;

/**
 * What would run for a task.
 *
 * @param agent absent for a task that needs none
 * @param reviewer the agent that would give a second opinion
 * @param setup the commands that install the dependencies, when those are missing or have changed
 * @param problem why the task could not start
 */
public record Preview(
        Optional<String> agent,
        Optional<String> reviewer,
        List<String> setup,
        List<String> check,
        Optional<Message> problem) {
    static Preview blocked(Message problem) {
        return new Preview(Optional.empty(), Optional.empty(), List.of(), List.of(), Optional.of(problem));
    }

    public ObjectNode json() {
        ObjectNode json = Json.object().put("agent", agent.orElse(null)).put("review", reviewer.orElse(null));
        json.set("setup", Json.strings(setup));
        json.set("check", Json.strings(check));
        return json.put(
                "problem", problem.map(message -> message.in(Language.ENGLISH)).orElse(null));
    }

    public List<String> lines(Language language) {
        List<String> lines = new ArrayList<>();
        if (agent.isPresent() || problem.isEmpty()) {
            lines.add(language.say("onboarding.agent", listed(agent.stream().toList(), language)));
            reviewer.ifPresent(name -> lines.add(language.say("onboarding.reviewer", name)));
            lines.add(language.say("onboarding.setup", listed(setup, language)));
            lines.add(language.say("onboarding.check", listed(check, language)));
        }
        problem.ifPresent(message -> lines.add(language.say("onboarding.problem", message)));
        return lines;
    }

    private static String listed(List<String> items, Language language) {
        return items.isEmpty() ? language.say("onboarding.none") : Lines.oneLine(String.join("; ", items));
    }
}
