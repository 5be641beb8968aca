package pct.openclaw.conversation;

import pct.rules.message.Language;
import pct.rules.message.Message;

/** A part of an answer. */
public record AnswerPart(Kind kind, String text) {
    public enum Kind {
        /** Claude's reply, or pct's notice of a failure. */
        REPLY,
        /** A tool that is being used. */
        PROGRESS,
        THOUGHT
    }

    public static AnswerPart notice(Message message, Language language) {
        return new AnswerPart(Kind.REPLY, "⚠️ " + message.in(language));
    }
}
