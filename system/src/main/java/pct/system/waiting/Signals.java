package pct.system.waiting;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Program;

/** What signals do to this process. At first each one cancels, and waits until the work has been wound up and reported. */
public final class Signals {
    private static final long GRACE_SECONDS = 30;
    private static final int TERMINATED = 143;

    private final Cancellation cancellation = new Cancellation();
    private final CountDownLatch ended = new CountDownLatch(1);

    private volatile Runnable lastAction = () -> {};

    private Signals() {}

    public static Signals install() {
        Signals signals = new Signals();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            signals.cancelAndWait();
            signals.lastAction.run();
        }));
        return signals;
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /**
     * For a runner, only SIGINT cancels. SIGHUP is ignored, by its git commands too. SIGTERM ends the process at once,
     * and leaves its agent at work for {@code pct resume} to adopt.
     *
     * @param lastWords is given the way out, and should take it
     */
    public void becomeRunner(Consumer<Runnable> lastWords) {
        Runnable halt = () -> Runtime.getRuntime().halt(TERMINATED);
        Runnable terminate = () -> {
            try {
                lastWords.accept(halt);
            } finally {
                halt.run();
            }
        };
        install("HUP", Optional.empty());
        handle("TERM", terminate);
    }

    /** Sets what the process does last, whether a signal ends it or not. A runner's SIGTERM skips it. */
    public void atExit(Runnable action) {
        lastAction = action;
    }

    /** Does what Ctrl-Z would do with no handler. Java cannot signal its own process. */
    public static void stopThisProcess(Environment environment) {
        Program.require("bash", environment)
                // The time for which this process is stopped counts too.
                .within(Duration.ofDays(365))
                .run(
                        Path.of("/"),
                        List.of(
                                "-p",
                                "-c",
                                "kill -STOP " + ProcessHandle.current().pid()));
    }

    /** Has a signal, named as {@code WINCH}, run an action on a thread of its own. */
    public static void handle(String name, Runnable action) {
        install(name, Optional.of(action));
    }

    /** With no action, the signal is ignored. */
    private static void install(String name, Optional<Runnable> action) {
        // Java's only way to tell signals apart is a class that the compiler will not let us name without a warning.
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            MethodHandle run =
                    MethodHandles.publicLookup().findVirtual(Runnable.class, "run", MethodType.methodType(void.class));
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            action.isEmpty()
                                    ? handler.getField("SIG_IGN").get(null)
                                    : MethodHandleProxies.asInterfaceInstance(
                                            handler, MethodHandles.dropArguments(run.bindTo(action.get()), 0, signal)));
        } catch (ReflectiveOperationException e) {
            throw PctException.of(ErrorKind.MISSING_TOOL, "system.noSignals").causedBy(e);
        }
    }

    /** From here on, SIGTERM and SIGINT end the process at once. */
    public void leaveRunner() {
        becomeRunner(Runnable::run);
        workEnded();
    }

    public void workEnded() {
        ended.countDown();
    }

    private void cancelAndWait() {
        if (!cancellation.request()) {
            return;
        }
        try {
            ended.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
