package pct.system.secret;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/**
 * Recognises the secrets that earlier calls have known, from a file that does not hold them. Each line has a secret's
 * length, a few bits from its start, by which a text is searched, and a salted digest, by which a match is confirmed.
 */
final class SecretDigests {
    private static final int MAX_ENTRIES = 5_000;
    private static final int START_BITS = 18;
    private static final Pattern LINE = Pattern.compile("(\\d{1,9}) (\\d{1,6}) (\\w+) (\\w+)");

    private final StateHome home;
    private String version = "";
    private Map<Integer, List<Entry>> byStart = Map.of();
    private BitSet starts = new BitSet();

    private record Entry(int length, int start, String salt, String digest) {
        static Entry of(String secret) {
            String salt = Ids.random();
            return new Entry(secret.length(), startOf(secret, 0), salt, Ids.of(salt + secret));
        }

        boolean isAt(String text, int at) {
            return at + length <= text.length()
                    && Ids.of(salt + text.substring(at, at + length)).equals(digest);
        }

        String line() {
            return length + " " + start + " " + salt + " " + digest + "\n";
        }
    }

    SecretDigests(StateHome home) {
        this.home = home;
    }

    /** Each has at least {@link Redactor#MIN_CHARS} characters. */
    synchronized void add(Collection<String> secrets) {
        refresh();
        List<String> unknown = secrets.stream()
                .filter(secret -> byStart.getOrDefault(startOf(secret, 0), List.of()).stream()
                        .noneMatch(entry -> entry.length() == secret.length() && entry.isAt(secret, 0)))
                .toList();
        if (!unknown.isEmpty()) {
            home.create();
            try (Lock writing = Lock.take(home.root().resolve("secrets.lock"))) {
                List<Entry> all =
                        Stream.concat(read(), unknown.stream().map(Entry::of)).toList();
                PrivateFiles.write(
                        home.secretDigests(),
                        all.stream()
                                .skip(Math.max(0, all.size() - MAX_ENTRIES))
                                .map(Entry::line)
                                .collect(joining()));
            }
        }
    }

    /** Sets the positions of the secrets in a text. */
    synchronized void mark(String text, BitSet secret) {
        refresh();
        for (int at = 0; !byStart.isEmpty() && at + Redactor.MIN_CHARS <= text.length(); at++) {
            int start = startOf(text, at);
            if (starts.get(start)) {
                for (Entry entry : requireNonNull(byStart.get(start))) {
                    if (entry.isAt(text, at)) {
                        secret.set(at, at + entry.length());
                    }
                }
            }
        }
    }

    /** A run may add secrets while a reader follows it. */
    private void refresh() {
        File file = home.secretDigests().toFile();
        String now = file.lastModified() + " " + file.length();
        if (!now.equals(version)) {
            byStart = file.canRead() ? read().collect(groupingBy(Entry::start)) : Map.of();
            starts = new BitSet();
            byStart.keySet().forEach(starts::set);
            version = now;
        }
    }

    private Stream<Entry> read() {
        return LINE.matcher(PrivateFiles.read(home.secretDigests()).orElse(""))
                .results()
                .map(line -> new Entry(
                        Integer.parseInt(line.group(1)),
                        Integer.parseInt(line.group(2)),
                        line.group(3),
                        line.group(4)));
    }

    private static int startOf(String text, int at) {
        int hash = 0;
        for (int i = 0; i < Redactor.MIN_CHARS; i++) {
            hash = (hash + text.charAt(at + i)) * 0x9E3779B1;
        }
        return hash >>> (Integer.SIZE - START_BITS);
    }
}
