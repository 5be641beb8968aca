package pct.rules.error;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pct.rules.message.Language;
import pct.rules.message.Message;

/** A failure that is shown to the user. Its message names the cause and the remedy. */
public final class PctException extends RuntimeException {
    private final ErrorKind kind;
    private final Message detail;

    public PctException(ErrorKind kind, Message detail, @Nullable Throwable cause) {
        super(cause);
        this.kind = kind;
        this.detail = detail;
    }

    /** {@code key} and {@code values} are those of a {@link Message}. */
    public static PctException of(ErrorKind kind, String key, @Nullable Object... values) {
        return new PctException(kind, Message.of(key, values), null);
    }

    public static PctException badInput(String key, @Nullable Object... values) {
        return of(ErrorKind.BAD_INPUT, key, values);
    }

    /** The failure itself if it is one of these. Any other is a fault in pct, and is told in one line. */
    public static PctException from(Throwable failure) {
        if (failure instanceof PctException known) {
            return known;
        }
        String line = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("pct."))
                .findFirst()
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("pct");
        return of(ErrorKind.INTERNAL, "error.unexpected", failure, line).causedBy(failure);
    }

    /** The same failure, with what led to it. */
    public PctException causedBy(Throwable cause) {
        return new PctException(kind, detail, cause);
    }

    public ErrorKind kind() {
        return kind;
    }

    public ExitCode exitCode() {
        return kind.exitCode();
    }

    /** The cause and the remedy, without the advice to run the doctor. */
    public Message detail() {
        return detail;
    }

    /** All that the user is told. */
    public Message message() {
        return exitCode() == ExitCode.MISSING_TOOL ? Message.of("error.askTheDoctor", detail) : detail;
    }

    @Override
    public String getMessage() {
        return message().in(Language.ENGLISH);
    }
}
