package pct.executor.doctor;

import java.util.Optional;
import pct.rules.error.PctException;
import pct.rules.message.Language;

/** The result of one of the doctor's checks. {@code fix} is present unless it passed. */
public record Finding(String name, Level level, String detail, Optional<String> fix) {
    public enum Level {
        PASS,
        /** Worth knowing, but tasks can run. */
        WARN,
        FAIL
    }

    public static Finding pass(String name, String detail) {
        return new Finding(name, Level.PASS, detail, Optional.empty());
    }

    public static Finding warn(String name, String detail, String fix) {
        return new Finding(name, Level.WARN, detail, Optional.of(fix));
    }

    static Finding fail(String name, String detail, String fix) {
        return new Finding(name, Level.FAIL, detail, Optional.of(fix));
    }

    /** A problem's first sentence is its cause, and the rest its remedy. */
    static Finding fail(String name, PctException problem, Language language) {
        String betweenSentences = switch (language) {
            case ENGLISH -> "(?<=\\.) (?=[A-Z])";
            case CHINESE -> "(?<=。)\\s*(?=\\S)";
        };
        String[] parts = problem.detail().in(language).split(betweenSentences, 2);
        return fail(name, parts[0], parts.length > 1 ? parts[1] : language.say("doctor.generalFix"));
    }

    public boolean failed() {
        return level == Level.FAIL;
    }
}
