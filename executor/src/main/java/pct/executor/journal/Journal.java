package pct.executor.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/**
 * An append-only file with a key and a value on each line. The last value of a key wins. A line is on the disk before
 * {@link #put} returns, and an incomplete last line is ignored. There is one writer at a time.
 */
final class Journal {
    private static final int VERSION = 1;

    private final Path file;
    private final Map<String, JsonNode> values = new HashMap<>();
    private long length;
    private int lines;

    Journal(Path file) {
        this.file = file;
    }

    /** Creates the file atomically, so that no journal lacks its first values. */
    synchronized void create(Map<String, Object> first) {
        PrivateFiles.write(
                file,
                line("schemaVersion", IntNode.valueOf(VERSION))
                        + first.entrySet().stream()
                                .map(entry -> line(entry.getKey(), Records.tree(entry.getValue())))
                                .collect(joining()));
        refresh(key -> {});
    }

    /** Reads the lines that have been added, and passes the key of each to {@code keys}. */
    synchronized void refresh(Consumer<String> keys) {
        byte[] bytes = readRest();
        for (int start = 0, end = 0; end < bytes.length; end++) {
            if (bytes[end] != '\n') {
                continue;
            }
            JsonNode line = Json.parse(Arrays.copyOfRange(bytes, start, end));
            if (!line.has("key") || !line.has("value")) {
                if (end == bytes.length - 1) {
                    break;
                }
                throw damaged(Message.of("run.unreadableLine", lines + 1));
            }
            values.put(line.path("key").asText(), line.path("value"));
            length += end + 1 - start;
            lines++;
            start = end + 1;
            keys.accept(line.path("key").asText());
        }
        if (values.getOrDefault("schemaVersion", MissingNode.getInstance()).asInt() > VERSION) {
            throw PctException.of(ErrorKind.STORAGE, "run.newerJournal", file);
        }
    }

    synchronized <T> Optional<T> get(String key, Class<T> type) {
        try {
            JsonNode value = values.get(key);
            return value == null ? Optional.empty() : Optional.of(Records.value(value, type));
        } catch (JsonProcessingException e) {
            throw damaged(Message.of("run.malformedValue", key)).causedBy(e);
        }
    }

    <T> T require(String key, Class<T> type) {
        return get(key, type).orElseThrow(() -> damaged(Message.of("run.missingValue", key)));
    }

    synchronized boolean has(String key) {
        return values.containsKey(key);
    }

    synchronized void put(String key, Object value) {
        JsonNode tree = Records.tree(value);
        ByteBuffer bytes = ByteBuffer.wrap(line(key, tree).getBytes(UTF_8));
        try (FileChannel channel = PrivateFiles.open(file)) {
            channel.truncate(length).position(length);
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(false);
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
        values.put(key, tree);
        length += bytes.limit();
        lines++;
    }

    /** Runs this process's final action, and blocks all writes meanwhile. */
    synchronized void freeze(Runnable last) {
        last.run();
    }

    private static String line(String key, JsonNode value) {
        return Json.line(Json.object().put("key", key).set("value", value)) + "\n";
    }

    private byte[] readRest() {
        try (FileChannel channel = FileChannel.open(file)) {
            return Channels.newInputStream(channel.position(length)).readAllBytes();
        } catch (NoSuchFileException e) {
            throw PctException.of(ErrorKind.REFUSED, "run.gone", String.valueOf(file.getName(file.getNameCount() - 2)))
                    .causedBy(e);
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    private PctException damaged(Message how) {
        return PctException.of(ErrorKind.STORAGE, "run.damagedJournal", file, how);
    }
}
