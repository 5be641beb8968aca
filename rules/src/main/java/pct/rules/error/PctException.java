package pct.rules.error;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/** A failure that the user can act on. Its message names the cause and the remedy, and is shown as it is. */
public final class PctException extends RuntimeException {
    private static final String DOCTOR_ADVICE = " `pct doctor` checks the whole set-up.";

    private final ExitCode exitCode;

    public PctException(ExitCode exitCode, String message) {
        super(message);
        this.exitCode = exitCode;
    }

    public static PctException badInput(String message) {
        return new PctException(ExitCode.BAD_INPUT, message);
    }

    public static PctException missingTool(String message) {
        return new PctException(ExitCode.MISSING_TOOL, message + DOCTOR_ADVICE);
    }

    /** A file operation that failed; {@code action} reads like "write" or "create". */
    public static PctException cannot(String action, Path path, IOException cause) {
        PctException failure = badInput("Cannot %s %s: %s. Check the path%s."
                .formatted(
                        action,
                        path,
                        describe(cause),
                        action.equals("read") ? " and its permissions" : ", its permissions and the free disk space"));
        failure.initCause(cause);
        return failure;
    }

    /** The failure itself if it is one of these. Any other is a fault in pct, told in a line and not by a stack trace. */
    public static PctException from(Throwable failure) {
        if (failure instanceof PctException known) {
            return known;
        }
        String place = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("pct."))
                .findFirst()
                .map(frame -> " in " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return badInput("Unexpected " + failure + place + ". This is a fault in pct; please report it.");
    }

    // The file system's exceptions put the path in their message and the cause in their class.
    private static String describe(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return requireNonNullElse(reason, cause.getClass().getSimpleName());
    }

    public ExitCode exitCode() {
        return exitCode;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    /** The message as the doctor itself should give it. */
    public String withoutDoctorAdvice() {
        return getMessage().replace(DOCTOR_ADVICE, "");
    }
}
