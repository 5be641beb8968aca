package pct.system.waiting;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A request, from any thread or another process, that the work stop. Every long wait looks at it. */
public final class Cancellation {
    private volatile boolean requested;
    private volatile boolean heeded;
    private volatile Optional<Cancellation> whole = Optional.empty();
    private volatile Optional<Path> flag = Optional.empty();

    /** Announces work that must be wound up before the process ends. */
    public void expect() {
        heeded = true;
    }

    /** The same, for work that another process cancels by creating a file. */
    public void expect(Path file) {
        flag = Optional.of(file);
        expect();
    }

    /** Returns whether there is work to wind up. */
    public boolean request() {
        requested = true;
        return heeded;
    }

    /** Whether it came from inside this process, so that no other process knows of it. */
    public boolean isOnlyInMemory() {
        return requested && flag.filter(Files::exists).isEmpty();
    }

    public boolean isRequested() {
        return requested
                || flag.filter(Files::exists).isPresent()
                || whole.filter(Cancellation::isRequested).isPresent();
    }

    /** For a part of the work, which another process can also cancel on its own by creating a file. */
    public Cancellation forPart(Path file) {
        Cancellation part = new Cancellation();
        part.whole = Optional.of(this);
        part.expect(file);
        return part;
    }
}
