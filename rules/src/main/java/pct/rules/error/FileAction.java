package pct.rules.error;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import pct.rules.message.Message;

/** What pct was doing to a file when that failed. */
public enum FileAction {
    READ("error.cannotRead"),
    WRITE("error.cannotWrite"),
    CREATE("error.cannotCreate"),
    OPEN("error.cannotOpen"),
    LOCK("error.cannotLock");

    private final String key;

    FileAction(String key) {
        this.key = key;
    }

    /** The failure to throw. */
    public PctException failure(Path path, IOException cause) {
        return new PctException(ErrorKind.STORAGE, Message.of(key, path, describe(cause)), cause);
    }

    // The file system's exceptions put the path in their message and the cause in their class.
    static Object describe(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return Message.of("error.permissionDenied");
        }
        if (cause instanceof NoSuchFileException) {
            return Message.of("error.noSuchFile");
        }
        if (cause instanceof FileAlreadyExistsException) {
            return Message.of("error.fileInTheWay");
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return requireNonNullElse(reason, cause.getClass().getSimpleName());
    }
}
