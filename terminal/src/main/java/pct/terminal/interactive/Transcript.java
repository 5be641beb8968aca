package pct.terminal.interactive;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import pct.system.log.Columns;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Screen;

/**
 * A terminal's output as a person saw it, without the shell's own lines. The keeper moves old lines from tmux into a
 * file; the rest are on the screen or, once that is gone, in its last saved capture.
 */
record Transcript(Path folder, String promptMark, Log raw) {
    private static final int WINDOW_BYTES = 1 << 16;
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_TRIES = 50;
    private static final int TAB = 8;

    /**
     * A snapshot of the transcript.
     *
     * @param size of the file then
     * @param cut how many bytes the keeper had cut from the file's middle
     */
    record View(long size, long lines, long cut, Optional<Screen> screen, String rest) {}

    /** {@code whole} is false if the limit on size left out lines that were asked for. */
    record Page(List<String> lines, boolean whole) {}

    /** A saved position in the output. */
    enum Bookmark {
        READ,
        ACTED
    }

    /** Reads again if the keeper has moved lines meanwhile. */
    View view(Supplier<Optional<Screen>> live) {
        for (int tries = 1; ; tries++) {
            String counts = counts();
            long size = file().toFile().length();
            Optional<Screen> screen = live.get();
            String rest = screen.map(Screen::text)
                    .or(() -> PrivateFiles.read(folder.resolve("screen")))
                    .orElse("");
            if (tries == MAX_TRIES
                    || (!Files.exists(folder.resolve("moving"))
                            && counts.equals(counts())
                            && size == file().toFile().length())) {
                String[] numbers = counts.strip().split(" ", -1);
                return new View(size, Long.parseLong(numbers[0]), Long.parseLong(numbers[1]), screen, rest);
            }
            LockSupport.parkNanos(20_000_000);
        }
    }

    long count(View view) {
        return view.lines() + lines(view.rest()).size();
    }

    Page tail(View view, int count) {
        for (long bytes = WINDOW_BYTES; ; bytes *= 4) {
            long from = Math.max(0, view.size() - bytes);
            List<String> lines = from(from, view);
            boolean enough = from == 0 || lines.size() > count;
            if (enough || bytes >= MAX_BYTES) {
                return page(
                        Lines.last(from == 0 ? lines : lines.subList(Math.min(1, lines.size()), lines.size()), count),
                        enough);
            }
        }
    }

    Page head(View view, int count) {
        for (long bytes = WINDOW_BYTES; ; bytes *= 4) {
            List<String> lines = bytes >= view.size() ? from(0, view) : lines(new Log(file()).read(0, bytes));
            boolean enough = bytes >= view.size() || lines.size() > count;
            if (enough || bytes >= MAX_BYTES) {
                return page(lines.subList(0, Math.min(count, lines.size())), enough);
            }
        }
    }

    /**
     * The lines from the first one that has changed since the bookmark. If any has changed, at least {@code atLeast}
     * lines.
     */
    Page since(Bookmark bookmark, View view, int atLeast) {
        JsonNode mark = Json.read(fileOf(bookmark));
        long from = mark.path("offset").asLong() - view.cut();
        if (from < 0 || from > view.size() || view.size() - from > MAX_BYTES) {
            return new Page(tail(view, Integer.MAX_VALUE).lines(), false);
        }
        List<String> lines = from(from, view);
        // What is drawn after the history was wiped is new, even if it looks the same.
        JsonNode known =
                from == view.size() && wasWipedSince(mark.path("raw").asLong()) ? Json.array() : mark.path("lines");
        int same = 0;
        while (same < Math.min(lines.size(), known.size())
                && lines.get(same).hashCode() == known.get(same).asInt()) {
            same++;
        }
        List<String> newLines = new ArrayList<>(
                same == lines.size() ? List.of() : Lines.last(lines, Math.max(atLeast, lines.size() - same)));
        newLines.stream()
                .filter(line ->
                        mark.has("echo") && echoCode(line) == mark.path("echo").asInt())
                .findFirst()
                .ifPresent(newLines::remove);
        return page(newLines, true);
    }

    /** Makes readers skip the line that holds only a question and the echo of its answer. */
    void expectEcho(String line) {
        for (Bookmark bookmark : Bookmark.values()) {
            if (Json.read(fileOf(bookmark)) instanceof ObjectNode mark) {
                PrivateFiles.write(fileOf(bookmark), Json.line(mark.put("echo", echoCode(line))));
            }
        }
    }

    void mark(Bookmark bookmark, View view) {
        ObjectNode mark =
                Json.document().put("offset", view.size() + view.cut()).put("raw", raw.size());
        ArrayNode known = mark.putArray("lines");
        lines(view.rest()).forEach(line -> known.add(line.hashCode()));
        Json.refresh(fileOf(bookmark), mark);
    }

    /** Saves the screen of a pane that is about to close. */
    void keep(Screen screen) {
        PrivateFiles.write(folder.resolve("screen"), screen.text());
    }

    /** Moves the saved screen into the transcript, before a new shell starts. */
    void close() {
        View view = view(Optional::empty);
        List<String> lines = lines(view.rest());
        PrivateFiles.append(file(), lines.stream().map(line -> line + "\n").collect(joining()));
        PrivateFiles.write(folder.resolve("counts"), (view.lines() + lines.size()) + " " + view.cut() + "\n");
        PrivateFiles.delete(folder.resolve("screen"));
    }

    private boolean wasWipedSince(long offset) {
        long size = raw.size();
        String written = raw.read(Math.min(size, Math.max(offset, size - 16L * WINDOW_BYTES)), size);
        return written.contains("\033[3J") || written.contains("\033c");
    }

    private static int echoCode(String line) {
        return line.replace(" ", "").hashCode();
    }

    private List<String> from(long offset, View view) {
        return lines(new Log(file()).read(offset, view.size()) + view.rest());
    }

    /** Output that ends in mid-line has the prompt after it. */
    private List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        text.lines().forEach(line -> {
            int prompt = line.indexOf(promptMark);
            if (prompt < 0 || !line.substring(0, prompt).isBlank()) {
                lines.add((prompt < 0 ? line : line.substring(0, prompt)).stripTrailing());
            }
        });
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    /** tmux turns a tab into spaces, so a line that the raw log had with tabs gets them back. */
    private Page page(List<String> lines, boolean whole) {
        if (lines.stream().noneMatch(line -> line.contains(" "))) {
            return new Page(lines, whole);
        }
        Map<String, String> tabbed = new HashMap<>();
        raw.edges(WINDOW_BYTES)
                .lines()
                .filter(line -> line.contains("\t"))
                .flatMap(line -> Lines.of(line).stream())
                .forEach(line -> tabbed.put(expanded(line), line));
        return new Page(
                lines.stream().map(line -> tabbed.getOrDefault(line, line)).toList(), whole);
    }

    private static String expanded(String line) {
        StringBuilder spaced = new StringBuilder();
        for (String cell : line.split("\t", -1)) {
            spaced.append(cell).append(" ".repeat(TAB - Columns.of(cell) % TAB));
        }
        return spaced.toString().stripTrailing();
    }

    private String counts() {
        return PrivateFiles.read(folder.resolve("counts")).orElse("0 0");
    }

    private Path file() {
        return folder.resolve("transcript");
    }

    private Path fileOf(Bookmark bookmark) {
        return folder.resolve(bookmark.name().toLowerCase(Locale.ROOT) + ".json");
    }
}
