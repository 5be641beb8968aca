package pct.executor.agent;

/** Tokens, as an agent counts them. */
public record Usage(long inputTokens, long cachedInputTokens, long outputTokens) {
    public Usage plus(Usage other) {
        return new Usage(
                inputTokens + other.inputTokens,
                cachedInputTokens + other.cachedInputTokens,
                outputTokens + other.outputTokens);
    }
}
