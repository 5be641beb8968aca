package pct.e2e.stress;

import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.e2e.rig.GiteaServer;
import pct.e2e.rig.Sandbox;

/** Runs seeded trials, two at a time, prints a line for each, and exits with 1 if any has broken a promise. */
public final class Stress {
    private static final AtomicInteger STRUCK = new AtomicInteger();

    private static volatile boolean isStopping;
    private static volatile boolean hasEnded;

    private Stress() {}

    /** Each argument is a seed, or a range such as {@code 0-299}. */
    public static void main(String[] args) {
        List<Scenario> scenarios = Stream.of(args)
                .map(range -> range.split("-", 2))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .mapToObj(Scenario::of))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(2);
        // After Ctrl-C, the trials that are under way still remove their tmux servers and files.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            isStopping = true;
            await().forever().until(() -> hasEnded);
        }));
        long broken;
        try (GiteaServer gitea = new GiteaServer()) {
            List<CompletableFuture<Boolean>> trials = scenarios.stream()
                    .map(scenario ->
                            CompletableFuture.supplyAsync(() -> !isStopping && holds(scenario, gitea), threads))
                    .toList();
            broken = trials.stream().filter(trial -> !trial.join()).count();
        } finally {
            hasEnded = true;
        }
        System.out.printf(
                "%d of %d trials held; in %d of those the fault struck during the run%n",
                scenarios.size() - broken, scenarios.size(), STRUCK.get());
        System.exit(broken == 0 ? 0 : 1);
    }

    private static boolean holds(Scenario scenario, GiteaServer gitea) {
        try (Sandbox box = new Sandbox()) {
            Trial.Course course = new Trial(box, scenario, () -> gitea).run();
            STRUCK.addAndGet(course.hasStruck() ? 1 : 0);
            System.out.println((course.hasStruck() ? "ok " : "too late ") + scenario + " " + course.outcomes());
            return true;
        } catch (AssertionError | RuntimeException broken) {
            System.out.println("FAILED " + scenario);
            broken.printStackTrace(System.out);
            return false;
        }
    }
}
