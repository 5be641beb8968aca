package pct.executor.turn;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pct.agents.turn.Usage;
import pct.executor.journal.TaskJournal;
import pct.executor.journal.TokenLedger;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Verdicts;
import pct.rules.config.TokenLimits;
import pct.rules.message.Language;

/** Counts the tokens of one pass, and tells when {@code maxTokens} allows no further turn. */
public final class TokenBudget {
    private final TokenLedger ledger;
    private final TokenLimits limits;
    private final TaskJournal journal;
    private final Language language;
    private final Map<String, Usage> byThread = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    private Optional<String> latestRefusal = Optional.empty();

    private record Decision(Optional<String> refusal) {}

    public TokenBudget(TaskContext context, TokenLimits settings, int tasksInRun) {
        this.journal = context.journal();
        this.language = context.language();
        this.ledger = new TokenLedger(journal, tasksInRun);
        this.limits = ledger.limitsOver(settings);
    }

    /** Why no turn may start now. */
    public Optional<String> refusal() {
        String retry = Verdicts.retryCommand(journal.runId());
        return limits.task()
                .filter(limit -> ledger.ofTask() >= limit)
                .map(limit -> language.say("verdict.taskTokensSpent", ledger.ofTask(), limit, retry))
                .or(() -> limits.run()
                        .filter(limit -> ledger.ofRun() >= limit)
                        .map(limit -> language.say("verdict.runTokensSpent", ledger.ofRun(), limit, retry)));
    }

    /** The same, decided once under this name. */
    public Optional<String> refusalAt(String step) {
        latestRefusal = limits.equals(TokenLimits.NONE)
                ? Optional.empty()
                : journal.step(step + "/tokens", Decision.class, () -> new Decision(refusal()))
                        .refusal();
        return latestRefusal;
    }

    /** Present if the last turn that was wanted has not started. */
    public Optional<String> latestRefusal() {
        return latestRefusal;
    }

    public Optional<Usage> usage() {
        return byThread.values().stream().reduce(Usage::plus);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** An agent counts tokens for a whole thread, so only different threads add up. {@code before} is from earlier passes. */
    void count(AgentRun run, String thread, Usage before) {
        run.reply().usage().ifPresent(usage -> byThread.put(run.agent() + " " + thread, usage.since(before)));
        usage().map(Usage::total).ifPresent(ledger::note);
        if (run.finished() && run.reply().usage().isEmpty() && !limits.equals(TokenLimits.NONE)) {
            warnings.add(language.say("warning.tokensUncounted", run.agent()));
        }
    }
}
