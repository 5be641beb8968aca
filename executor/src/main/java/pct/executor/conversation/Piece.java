package pct.executor.conversation;

/** A part of an answer. */
public record Piece(Kind kind, String text) {
    public enum Kind {
        /** Claude's own words, or pct's about a failure. */
        REPLY,
        /** A tool that is being used. */
        PROGRESS,
        THOUGHT
    }

    public static Piece notice(String text) {
        return new Piece(Kind.REPLY, "⚠️ " + text);
    }
}
