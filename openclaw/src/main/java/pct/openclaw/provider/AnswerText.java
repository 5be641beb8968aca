package pct.openclaw.provider;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.openclaw.conversation.AnswerPart;
import pct.openclaw.conversation.ChatFolders;
import pct.system.log.Markdown;
import pct.system.secret.Redactor;

/** Makes a part of an answer safe to send to a chat. */
public record AnswerText(Redactor redactor, Path workingDirectory) {
    /**
     * OpenClaw sends the file that such a line names, wherever it is. It first strips tags and blanks, so the directive
     * counts at any position.
     */
    private static final Pattern ATTACHMENT = Pattern.compile("(?imd)^ {0,3}MEDIA:(.*)$");

    /** It also fetches the address of an image in Markdown. */
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)MEDIA(?=:)|!(?=\\[[^\\]\n]{0,999}]\\()");

    String of(AnswerPart part) {
        String text = redactor.text(part.text());
        return part.kind() == AnswerPart.Kind.PROGRESS
                ? "🔧 " + Markdown.code(text)
                : Stream.of(text.split("\n", -1)).map(this::line).collect(joining("\n"));
    }

    private String line(String line) {
        return Optional.of(ATTACHMENT.matcher(line))
                .filter(Matcher::matches)
                .flatMap(named -> inside(named.group(1).strip().replaceFirst("^\"(.*)\"$", "$1")))
                .map(file -> "MEDIA:" + (file.matches("\\S+") ? file : '"' + file + '"'))
                .orElseGet(() -> DIRECTIVE.matcher(line).replaceAll("$0\u200B"));
    }

    private Optional<String> inside(String name) {
        try {
            return Optional.of(workingDirectory.resolve(name).toRealPath())
                    .filter(file -> file.startsWith(workingDirectory) && Files.isRegularFile(file))
                    .filter(file -> !file.startsWith(workingDirectory.resolve(ChatFolders.CHATS)))
                    .map(Path::toString)
                    .filter(path -> !path.substring(workingDirectory.toString().length())
                            .matches("(?s).*[\"'`:\\\\\\[\\p{C}].*"));
        } catch (IOException | InvalidPathException noSuchFile) {
            return Optional.empty();
        }
    }
}
