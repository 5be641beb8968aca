package pct.router;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pct.router.address.Piece;
import pct.router.mood.Signs;
import pct.router.mood.Topic;
import pct.router.score.ImaginedProjects;
import pct.router.work.WorkEvidence;
import pct.router.work.WorkRules;
import pct.rules.Weights;

/** Writes the files of {@link Weights}. tools/fit-weights.sh describes its input. */
final class WeightFitter {
    /** A sign must be in this many sources, so that no weight stands for one person's words. */
    private static final int MIN_SOURCES = 4;

    private static final int KEPT_SIGNS = 1_500;
    private static final int PASSES = 80;
    private static final int LINE_CHARS = 400;

    /** The penalty on the square of each weight. */
    private static final Map<Weights, Double> PENALTY = Map.of(
            Weights.CHANGE, 1.0, Weights.BAN, 0.3, Weights.GIT_ALONE, 0.4, Weights.ORDER, 0.6, Weights.ADDRESSED, 0.6);

    private static final Router ROUTER = new Router(World.RULES, new ImaginedProjects(World.CURRENT, World.OTHERS));

    private WeightFitter() {}

    record Example(Signs signs, boolean yes, double importance, String source) {}

    /** A sign's value in one example. */
    private record Occurrence(int example, double value) {}

    /** The arguments are the file of labelled messages and the folder of the default rules. */
    public static void main(String[] args) throws IOException {
        List<JsonNode> rows = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(new File(args[0]))
                .readAll();
        for (Weights weights : Weights.values()) {
            List<Example> examples = rows.parallelStream()
                    .filter(row -> weights.id()
                            .equals("weights." + row.required("weights").asText()))
                    .flatMap(row -> signsOf(row.required("message").asText(), weights).stream()
                            .map(signs -> new Example(
                                    signs,
                                    row.required("yes").asBoolean(),
                                    row.path("importance").asDouble(1),
                                    row.required("source").asText())))
                    .toList();
            if (!examples.isEmpty()) {
                Files.write(Path.of(args[1], weights.file()), lines(fit(examples, PENALTY.get(weights))));
            }
        }
    }

    /** Fits all common signs, and then again only the strongest. */
    static Map<String, Double> fit(List<Example> examples, double penalty) {
        Map<String, List<Occurrence>> signs = new TreeMap<>();
        for (int i = 0; i < examples.size(); i++) {
            Signs found = examples.get(i).signs();
            Occurrence whole = new Occurrence(i, 1);
            Occurrence shared = new Occurrence(i, found.shareOfAWord());
            found.shape()
                    .forEach(sign -> signs.computeIfAbsent(sign, any -> new ArrayList<>())
                            .add(whole));
            found.words()
                    .forEach(sign -> signs.computeIfAbsent(sign, any -> new ArrayList<>())
                            .add(shared));
        }
        signs.values()
                .removeIf(occurrences -> occurrences.stream()
                                .map(it -> examples.get(it.example()).source())
                                .distinct()
                                .count()
                        < MIN_SOURCES);
        Map<String, Double> all = descend(signs, examples, penalty);
        all.keySet().stream()
                .sorted(Comparator.comparingDouble(sign -> -Math.abs(all.get(sign))))
                .skip(KEPT_SIGNS)
                .forEach(signs::remove);
        return descend(signs, examples, penalty);
    }

    /** Newton's method on one weight at a time. */
    private static Map<String, Double> descend(
            Map<String, List<Occurrence>> signs, List<Example> examples, double penalty) {
        Map<String, Double> weights = new TreeMap<>();
        double[] logOdds = new double[examples.size()];
        for (int pass = 0; pass < PASSES; pass++) {
            signs.forEach((sign, occurrences) -> {
                double slope = penalty * weights.getOrDefault(sign, 0.0);
                double curvature = penalty;
                for (Occurrence it : occurrences) {
                    Example example = examples.get(it.example());
                    double chance = 1 / (1 + Math.exp(-logOdds[it.example()]));
                    slope += example.importance() * it.value() * (chance - (example.yes() ? 1 : 0));
                    curvature += example.importance() * it.value() * it.value() * chance * (1 - chance);
                }
                double step = Math.max(-1, Math.min(1, -slope / curvature));
                weights.merge(sign, step, Double::sum);
                occurrences.forEach(it -> logOdds[it.example()] += step * it.value());
            });
        }
        return weights;
    }

    /** Absent for a message with several tasks, whose label may be about any, and for one whose address does not suit the weights. */
    private static Optional<Signs> signsOf(String message, Weights weights) {
        List<Order> orders = ROUTER.orders(ROUTER.parse(message), true);
        Piece piece = orders.get(0).piece();
        if (weights != Weights.ORDER && weights != Weights.ADDRESSED) {
            return Optional.of(Signs.of(piece.instruction().clauses(), World.RULES))
                    .filter(any -> orders.size() == 1);
        }
        return WorkEvidence.weightsFor(piece)
                .filter(asked -> asked == weights && orders.size() == 1)
                .map(asked -> {
                    Topic topic = Topic.of(piece.instruction(), World.RULES);
                    return WorkEvidence.signsOf(
                            piece, topic, new WorkRules(World.RULES).findWorkIn(piece, topic), World.RULES);
                });
    }

    private static List<String> lines(Map<String, Double> weights) {
        Map<Long, List<String>> byPoints = new TreeMap<>(Comparator.reverseOrder());
        weights.forEach((sign, weight) -> byPoints.computeIfAbsent(
                        Math.round(weight * Weights.POINTS_IN_A_UNIT), any -> new ArrayList<>())
                .add(sign));
        byPoints.remove(0L);
        List<String> lines = new ArrayList<>();
        byPoints.forEach((points, signs) -> {
            List<String> line = new ArrayList<>();
            for (Iterator<String> rest = signs.iterator(); rest.hasNext(); ) {
                line.add(rest.next());
                String joined = String.join(",", line);
                if (joined.length() > LINE_CHARS || !rest.hasNext()) {
                    lines.add(points + ": " + joined);
                    line.clear();
                }
            }
        });
        return lines;
    }
}
