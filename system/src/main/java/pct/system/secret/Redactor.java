package pct.system.secret;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Environment;
import pct.system.state.Json;
import pct.system.state.StateHome;

/**
 * Replaces the values of the caller's secret variables, those of the projects' {@code .env} files, the secrets of earlier
 * runs, and text in the shape of a known token.
 */
public final class Redactor {
    public static final String MARK = "[redacted]";
    static final int MIN_CHARS = 8;
    private static final int ENV_FILE_LEVELS = 3;
    private static final int MIN_CUT_CHARS = 6;

    private final Rules rules;
    private final Set<String> values = ConcurrentHashMap.newKeySet();
    private final SecretDigests earlier;

    public Redactor(Rules rules, Environment environment) {
        this.rules = rules;
        this.earlier = new SecretDigests(new StateHome(environment.stateFolder()));
        add(environment.variables().entrySet().stream()
                .filter(variable -> isSecretName(rules, variable.getKey()))
                .map(Map.Entry::getValue));
        add(environment.variables().values().stream().flatMap(this::passwordsIn));
    }

    public static boolean isSecretName(Rules rules, String variable) {
        return rules.finds(Section.SECRET_NAMES, variable) && !rules.finds(Section.NOT_SECRET_NAMES, variable);
    }

    /** Adds the values of the {@code .env} files in a project's root. */
    public void include(Path project) {
        add(new EnvFiles(rules).secretsIn(project, 0));
    }

    /** Adds a secret that its variable's name does not give away, or that is in no variable. */
    public void include(String secret) {
        add(Stream.of(secret));
    }

    /** Call this before anything runs in a project. From then on every call of pct redacts all that this one does. */
    public void remember(Path project) {
        add(new EnvFiles(rules).secretsIn(project, ENV_FILE_LEVELS));
        earlier.add(values);
    }

    public String text(String text) {
        return replace(text, secretsIn(text));
    }

    /** Redacts lines as one text, and returns as many: a secret that spans several leaves a mark in each. */
    public List<String> lines(List<String> lines) {
        BitSet secret = secretsIn(String.join("\n", lines));
        List<String> kept = new ArrayList<>();
        int start = 0;
        for (String line : lines) {
            kept.add(replace(line, secret.get(start, start + line.length())));
            start += line.length() + 1;
        }
        return kept;
    }

    private BitSet secretsIn(String text) {
        BitSet secret = new BitSet();
        values.forEach(value -> mark(value, text, secret));
        earlier.mark(text, secret);
        rules.all(text, Section.SECRETS).forEach(hit -> secret.set(hit.groupStart(), hit.groupEnd()));
        return secret;
    }

    private static String replace(String text, BitSet secret) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (int start = secret.nextSetBit(0); start >= 0; start = secret.nextSetBit(from)) {
            kept.append(text, from, start).append(MARK);
            from = secret.nextClearBit(start);
        }
        return from == 0 ? text : kept.append(text, from, text.length()).toString();
    }

    /** A copy in which every string is redacted. */
    public JsonNode json(JsonNode json) {
        return Json.mapTexts(json, this::text);
    }

    /** Output is often handled line by line, so each line of a value is a secret too. */
    private void add(Stream<String> secrets) {
        secrets.flatMap(value -> Stream.concat(value.lines(), passwordsIn(value)))
                .map(String::strip)
                .filter(value -> value.length() >= MIN_CHARS && !isPath(value))
                .forEach(values::add);
    }

    /** A program may print a URL's password by itself. */
    private Stream<String> passwordsIn(String value) {
        return !value.contains("://") || !value.contains("@")
                ? Stream.empty()
                : rules.all(value, Section.SECRETS).stream()
                        .map(hit -> hit.partOf(value))
                        .filter(password -> !rules.finds(Section.DEFAULT_VALUES, password));
    }

    private static void mark(String value, String text, BitSet secret) {
        String opening = value.substring(0, MIN_CUT_CHARS);
        for (int at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
            int length = MIN_CUT_CHARS;
            while (length < value.length()
                    && at + length < text.length()
                    && text.charAt(at + length) == value.charAt(length)) {
                length++;
            }
            // A shortened line may end in the middle of a value.
            if (length == value.length() || text.startsWith("…", at + length)) {
                secret.set(at, at + length);
            }
        }
    }

    /** Such as the value of GOOGLE_APPLICATION_CREDENTIALS. */
    private static boolean isPath(String value) {
        return value.startsWith("/") && new File(value).exists();
    }
}
