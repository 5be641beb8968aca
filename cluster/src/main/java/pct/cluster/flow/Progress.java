package pct.cluster.flow;

import java.util.Optional;
import pct.executor.report.Activity;

/** A worker's heartbeat for one task. */
public record Progress(TaskHome home, Optional<Activity> activity) {}
