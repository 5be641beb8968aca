package pct.e2e.benchmark;

import java.util.stream.IntStream;
import pct.e2e.rig.Machines;
import pct.e2e.rig.Sandbox;

/** A batch on one worker and on four, all on this machine. */
final class ClusterCost {
    private static final int TASKS = 32;

    private ClusterCost() {}

    static void print(Sandbox box) {
        Machines cluster = new Machines(box);
        addWorkers(cluster, 1, 1);
        millis(box, cluster, "warm", 2);
        double one = millis(box, cluster, "one", TASKS);
        addWorkers(cluster, 2, 4);
        millis(box, cluster, "warmer", 8);
        Benchmark.print(
                "cluster, 32 tasks and an agent of 5 s: one worker / four",
                one / millis(box, cluster, "four", TASKS),
                "at least 3.2");
    }

    private static void addWorkers(Machines cluster, int first, int last) {
        IntStream.rangeClosed(first, last)
                .forEach(n -> cluster.worker("w" + n, "sleep 5; date +%N >> work")
                        .start()
                        .awaitReady());
    }

    private static double millis(Sandbox box, Machines cluster, String family, int tasks) {
        IntStream.range(0, tasks).forEach(n -> box.repo(family + "-" + n).withRemote());
        return Cost.of(cluster.batch(
                        "- {projects: '" + family + "-*', instruction: add a search box on a new branch and push}"))
                .millis();
    }
}
