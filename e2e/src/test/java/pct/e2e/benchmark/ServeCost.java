package pct.e2e.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import pct.e2e.rig.EchoModel;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Served;
import pct.system.log.LineFollower;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** A warm turn through {@code pct serve}, against the same Claude Code with Enter pressed in its window. */
final class ServeCost {
    private static final int ROUNDS = 21;

    private ServeCost() {}

    static void print(Sandbox box) {
        new EchoModel(box);
        Served served = new Served(box);
        IntStream.range(0, 5).forEach(round -> served.say("a", "warm " + round));
        Path hooks = PrivateFiles.list(box.state().resolve("conversations/windows"))
                .get(0)
                .resolve("hooks");
        Path transcript = Path.of(Json.read(PrivateFiles.list(box.state().resolve("conversations/memories"))
                        .get(0))
                .path("transcript")
                .asText());
        List<Double> whole = new ArrayList<>();
        List<Double> toHook = new ArrayList<>();
        List<Double> toTranscript = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            rest();
            long start = System.nanoTime();
            assertThat(served.say("a", "served " + round)).isEqualTo("echo: served " + round);
            whole.add((System.nanoTime() - start) / 1e6);

            served.press("a", "User: typed " + round);
            rest();
            LineFollower hooked = new LineFollower(hooks.toFile().length());
            LineFollower written = new LineFollower(transcript.toFile().length());
            served.press("a", "Enter");
            start = System.nanoTime();
            toHook.add(millisUntil(hooked, hooks, "echo: typed " + round, start));
            toTranscript.add(millisUntil(written, transcript, "echo: typed " + round, start));
        }
        Benchmark.print(
                "serve, a warm turn: milliseconds beyond the reply in the transcript",
                Benchmark.median(whole) - Benchmark.median(toTranscript),
                "at most 150");
        Benchmark.print(
                "serve, a warm turn: milliseconds beyond the hook at the turn's end",
                Benchmark.median(whole) - Benchmark.median(toHook),
                "at most 150");
    }

    private static double millisUntil(LineFollower follower, Path file, String text, long start) {
        List<String> lines = new ArrayList<>();
        while (lines.stream().noneMatch(line -> line.contains(text))) {
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofMinutes(1));
            LockSupport.parkNanos(1_000_000);
            lines.clear();
            follower.readNew(file, lines::add);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static void rest() {
        LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
    }
}
