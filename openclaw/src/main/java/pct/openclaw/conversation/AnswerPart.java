package pct.openclaw.conversation;

/** A part of an answer. */
public record AnswerPart(Kind kind, String text) {
    public enum Kind {
        /** Claude's own words, or pct's about a failure. */
        REPLY,
        /** A tool that is being used. */
        PROGRESS,
        THOUGHT
    }

    public static AnswerPart notice(String text) {
        return new AnswerPart(Kind.REPLY, "⚠️ " + text);
    }
}
