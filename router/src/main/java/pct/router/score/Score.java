package pct.router.score;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.router.Gate;
import pct.router.Plan;
import pct.router.Router;
import pct.rules.Rules;

/** The plans that some rules give to labelled messages, each with its grade. */
public record Score(List<Graded> all) {
    public record Graded(Label label, Plan plan, Grade grade) {}

    /** The known projects are those that the labels call valid, so a score is the same on every machine. */
    public static Score of(List<Label> labels, Rules rules, String currentProject) {
        Set<String> names = labels.stream()
                .flatMap(label -> label.tasks().stream())
                .filter(Label.Expected::valid)
                .map(Label.Expected::project)
                .collect(toSet());
        Router router = new Router(rules, new ImaginedProjects(currentProject, names));
        return new Score(labels.stream()
                .map(label -> {
                    Plan plan = router.route(label.message(), Gate.PARSE_ONLY, Optional.empty());
                    return new Graded(label, plan, label.grade(plan));
                })
                .toList());
    }

    public List<Graded> wrong() {
        return all.stream().filter(graded -> graded.grade() != Grade.RIGHT).toList();
    }

    public long count(Grade grade) {
        return all.stream().filter(graded -> graded.grade() == grade).count();
    }
}
