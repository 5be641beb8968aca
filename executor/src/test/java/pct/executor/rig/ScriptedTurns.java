package pct.executor.rig;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** Stands in for the default agent in memory, and prints its events. When its script is used up, each turn writes a file. */
public final class ScriptedTurns implements LocalWorkers.StandIn {
    private final Deque<LocalWorkers.StandIn> script = new ConcurrentLinkedDeque<>();
    private final List<Launch> launches = new CopyOnWriteArrayList<>();

    public ScriptedTurns(LocalWorkers workers) {
        workers.replace("codex", this);
    }

    public ScriptedTurns fails(int times, String error) {
        IntStream.range(0, times)
                .forEach(any -> script.add((launch, output) -> {
                    output.accept(Json.line(Json.object()
                            .put("type", "turn.failed")
                            .set("error", Json.object().put("message", error))));
                    return new Ending.Exited(1);
                }));
        return this;
    }

    public ScriptedTurns writes(String text) {
        return does(launch -> PrivateFiles.write(launch.folder().resolve("work"), text));
    }

    public ScriptedTurns does(Consumer<Launch> work) {
        script.add((launch, output) -> {
            work.accept(launch);
            return complete(output);
        });
        return this;
    }

    /** A turn that ends with a message, in a thread that has then used this many tokens. */
    public ScriptedTurns says(String message, long tokens) {
        script.add((launch, output) -> {
            PrivateFiles.append(launch.folder().resolve("work"), message + "\n");
            output.accept(Json.line(Json.object()
                    .put("type", "item.completed")
                    .set("item", Json.object().put("type", "agent_message").put("text", message))));
            output.accept("{\"type\":\"turn.completed\",\"usage\":{\"input_tokens\":" + tokens + "}}");
            return new Ending.Exited(0);
        });
        return this;
    }

    public ScriptedTurns crashes() {
        return does(launch -> {
            throw new InProcess.Crash();
        });
    }

    public ScriptedTurns ends(Ending ending) {
        script.add((launch, output) -> ending);
        return this;
    }

    public List<Launch> launches() {
        return launches;
    }

    @Override
    public Ending run(Launch launch, Consumer<String> output) {
        launches.add(launch);
        output.accept("{\"type\":\"thread.started\",\"thread_id\":\"t1\"}");
        LocalWorkers.StandIn next = script.poll();
        if (next != null) {
            return next.run(launch, output);
        }
        PrivateFiles.append(launch.folder().resolve("work"), "more\n");
        return complete(output);
    }

    private static Ending complete(Consumer<String> output) {
        output.accept("{\"type\":\"turn.completed\"}");
        return new Ending.Exited(0);
    }
}
