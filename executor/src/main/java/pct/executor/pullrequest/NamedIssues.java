package pct.executor.pullrequest;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.remote.GitRemote;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.forge.Forges;
import pct.forge.Hosted;
import pct.forge.api.Issue;
import pct.forge.text.IssueReferences;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;

/** The issues of its repository that a task names, and the warnings about those that could not be read. */
record NamedIssues(List<Issue> all, List<String> warnings) {
    private static final NamedIssues NONE = new NamedIssues(List.of(), List.of());

    /** Fails if one cannot be read, and the instruction says little else. */
    static NamedIssues read(Assignment assignment, TaskContext context) {
        IssueReferences references = new IssueReferences(
                assignment.task().words(), context.services().rules());
        return assignment.oneRun()
                        || assignment.agent().isEmpty()
                        || references.all().isEmpty()
                ? NONE
                : context.journal().step("issues", NamedIssues.class, () -> fetch(references, assignment, context));
    }

    private static NamedIssues fetch(IssueReferences references, Assignment assignment, TaskContext context) {
        Forges forges = context.services().forges();
        List<Hosted> own = repositoriesOf(assignment, context.services());
        List<Issue> issues = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (IssueReferences.Reference reference : references.all()) {
            // A link to any other place is only text. Nothing is sent there.
            Optional<Hosted> repository = own.stream()
                    .filter(each -> reference
                            .repository()
                            .map(each.url()::equalsIgnoreCase)
                            .orElse(true))
                    .findFirst();
            try {
                repository
                        .map(found -> forges.openToRead(found, context.forgeWaits())
                                .issue(reference.number())
                                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "pr.noSuchIssue", found.url())))
                        .filter(not(issues::contains))
                        .ifPresent(issues::add);
            } catch (PctException problem) {
                if (references.areAllItSays()) {
                    throw PctException.of(ErrorKind.REFUSED, "pr.needsIssue", reference.number(), problem.message())
                            .causedBy(problem);
                }
                warnings.add(assignment.language().say("pr.issueNotRead", reference.number(), problem.message()));
            }
        }
        return new NamedIssues(issues, warnings);
    }

    /** The first is the one that a bare number means. */
    private static List<Hosted> repositoriesOf(Assignment assignment, Services services) {
        Path root = assignment.project().root();
        return Stream.concat(
                        assignment
                                .pullRequest()
                                .flatMap(plan ->
                                        services.forges().locate(plan.route().repository()))
                                .stream(),
                        services.git().remotes(root).stream()
                                .sorted(Comparator.comparingInt(
                                        name -> -List.of("origin", "upstream").indexOf(name)))
                                .flatMap(name -> services.remotesOf(root).locate(GitRemote.forFetching(name)).stream()))
                .toList();
    }
}
