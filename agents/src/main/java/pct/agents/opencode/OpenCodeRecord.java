package pct.agents.opencode;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.agents.acp.SessionRecord;
import pct.agents.turn.Usage;
import pct.system.state.Json;

/** OpenCode reports the tokens of a turn's last model call only. Its database has them all, its subagents' too. */
public final class OpenCodeRecord implements SessionRecord {
    private static final String QUERY = """
            select sum(data ->> '$.tokens.input') as input, sum(data ->> '$.tokens.cache.read') as cached,
              sum(data ->> '$.tokens.cache.write') as written, sum(data ->> '$.tokens.output') as output,
              sum(data ->> '$.tokens.reasoning') as reasoning
            from message where time_created >= %d and session_id in (select id from session where '%s' in (id, parent_id))
            """;

    @Override
    public String agentName() {
        return "opencode";
    }

    @Override
    public Facts read(Turn turn) {

        int subcommand = turn.command().lastIndexOf("acp");
        if (subcommand < 0 || !turn.session().matches("\\w+")) {
            return Facts.NONE;
        }
        List<String> command = new ArrayList<>(turn.command().subList(0, subcommand));
        command.addAll(List.of("db", QUERY.formatted(turn.began().toEpochMilli(), turn.session()), "--format", "json"));
        JsonNode sums = Json.parse(turn.run().apply(command)).path(0);
        long cached = sums.path("cached").asLong();
        Usage usage = new Usage(
                sums.path("input").asLong() + sums.path("written").asLong() + cached,
                cached,
                sums.path("output").asLong() + sums.path("reasoning").asLong());
        return new Facts(Optional.of(usage).filter(it -> it.total() > 0), Optional.empty());
    }
}
