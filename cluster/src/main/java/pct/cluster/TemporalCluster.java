package pct.cluster;

import java.util.function.Consumer;
import pct.cluster.submit.RemoteWork;
import pct.cluster.submit.Submitter;
import pct.cluster.worker.WorkerProcess;
import pct.executor.Cluster;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.step.Services;
import pct.system.settings.UserSettings;
import pct.system.waiting.Cancellation;

/** The add-on's door. */
public final class TemporalCluster implements Cluster {
    @Override
    public void requireReady(Request request, Services services) {
        Submitter.requireReady(request, services);
    }

    @Override
    public Report work(Run run, Services services, RunListener listener, Cancellation cancellation) {
        return new Submitter(run, services, listener).work(cancellation);
    }

    @Override
    public Decisions.Elsewhere workOf(Run run, Services services) {
        return new RemoteWork(run, services);
    }

    @Override
    public void serve(WorkerSettings settings, UserSettings user, Consumer<String> log) {
        WorkerProcess.serve(settings, user, log);
    }
}
