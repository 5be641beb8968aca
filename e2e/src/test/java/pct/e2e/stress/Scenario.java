package pct.e2e.stress;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * What one seed stands for.
 *
 * @param delayMillis how long after the stage has begun the fault strikes
 * @param variant chooses among the forms of a fault, such as which lock is left
 */
public record Scenario(int seed, Goal goal, Agent agent, Fault fault, Stage stage, int delayMillis, int variant) {
    /** Where the change is to go. */
    enum Goal {
        CHECKOUT("", Stage.DELIVERY),
        COMMIT(" and commit", Stage.DELIVERY),
        PUSH(", commit and push to main", Stage.PUSH),
        BRANCH(" and push to feat/list", Stage.PUSH),
        PULL_REQUEST(" and open a PR", Stage.PULL_REQUEST);

        final String words;
        private final Stage last;

        Goal(String words, Stage last) {
            this.words = words;
            this.last = last;
        }

        boolean reaches(Stage stage) {
            return stage.compareTo(last) <= 0;
        }

        boolean changesCheckout() {
            return compareTo(PUSH) <= 0;
        }
    }

    /** From which attempt on its work passes the check. */
    enum Agent {
        GOOD(1),
        GOOD_WHEN_TOLD(2),
        BAD(99);

        final int goodFrom;

        Agent(int goodFrom) {
            this.goodFrom = goodFrom;
        }
    }

    enum Fault {
        RUNNER_KILLED,
        TMUX_KILLED,
        JOB_KILLED,
        FULL_DISK,
        STALE_LOCK,
        REMOTE_MOVES,
        USER_EDITS,
        USER_COMMITS
    }

    /** A part of a task, with the end of the journal's key at which it begins, and about how long it lasts. */
    enum Stage {
        WORKSPACE("/refs", 300),
        SET_UP("/0-setup/none", 400),
        AGENT("/1-agent/before", 500),
        CHECK("/1-agent/read", 700),
        DELIVERY("/delivery-1", 100),
        PUSH("/pushing", 400),
        PULL_REQUEST("/push", 300);

        final String key;
        private final int millis;

        Stage(String key, int millis) {
            this.key = key;
            this.millis = millis;
        }
    }

    /** Any 56 seeds in a row have each fault in each stage. */
    public static Scenario of(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int faults = Fault.values().length;
        Stage stage = Stage.values()[seed / faults % Stage.values().length];
        List<Goal> goals =
                Stream.of(Goal.values()).filter(goal -> goal.reaches(stage)).toList();
        // A bad agent's work never gets as far as a delivery.
        List<Agent> agents = stage.compareTo(Stage.DELIVERY) < 0
                ? List.of(Agent.values())
                : List.of(Agent.GOOD, Agent.GOOD, Agent.GOOD_WHEN_TOLD);
        return new Scenario(
                seed,
                goals.get(random.nextInt(goals.size())),
                agents.get(random.nextInt(agents.size())),
                Fault.values()[seed % faults],
                stage,
                random.nextInt(stage.millis),
                random.nextInt(3));
    }
}
