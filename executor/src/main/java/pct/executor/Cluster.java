package pct.executor;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.TemporalServer;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.step.Services;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.settings.UserSettings;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;

/** The add-on that runs a batch on several machines. It lists its implementation in {@code META-INF/services}. */
public interface Cluster {
    /** What a machine offers. {@code name} stands in reports. */
    record WorkerSettings(TemporalServer server, String name, int jobs, List<String> labels) {}

    /** Fails, with the remedy, if a task could not run on another machine, or if the server does not answer. */
    void requireReady(Request request, Services services);

    /** Hands a run's open tasks to the workers, and keeps its journal up to date until they have ended. */
    Report work(Run run, Services services, RunListener listener, Cancellation cancellation);

    /** Reaches the work that a run's tasks have left on their workers. */
    Decisions.Elsewhere workOf(Run run, Services services);

    /** Takes tasks until the process ends. */
    void serve(WorkerSettings settings, UserSettings user, Consumer<String> log);

    /** Its jars are not on the class path, so that they cost other commands nothing. */
    static Cluster load(String launcher) {
        Path root = Path.of(launcher).resolve("../..").normalize();
        URL[] jars = Stream.of("lib/cluster", "cluster/target/lib")
                .flatMap(folder -> PrivateFiles.list(root.resolve(folder)).stream())
                .map(Cluster::urlOf)
                .toArray(URL[]::new);
        return ServiceLoader.load(Cluster.class, new URLClassLoader(jars, Cluster.class.getClassLoader()))
                .findFirst()
                .orElseThrow(() -> PctException.of(ErrorKind.MISSING_TOOL, "cluster.notInstalled", root));
    }

    private static URL urlOf(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw FileAction.OPEN.failure(jar, e);
        }
    }
}
