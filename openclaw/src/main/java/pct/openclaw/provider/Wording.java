package pct.openclaw.provider;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.executor.conversation.Piece;
import pct.executor.report.Markdown;
import pct.executor.secret.Redactor;

/** Makes a piece of an answer fit to leave for a chat. */
public record Wording(Redactor redactor, Path workingDirectory) {
    /** OpenClaw sends the file that such a line names, wherever it is. */
    private static final Pattern ATTACHMENT = Pattern.compile("(?im)^(\\h*MEDIA):(.*)$");

    String of(Piece piece) {
        String text = redactor.text(piece.text());
        return piece.kind() == Piece.Kind.PROGRESS
                ? "🔧 " + Markdown.code(text)
                : ATTACHMENT
                        .matcher(text)
                        .replaceAll(line -> Matcher.quoteReplacement(
                                inside(line.group(2).strip().replaceFirst("^\"(.*)\"$", "$1"))
                                        .map(file -> "MEDIA:" + (file.matches("\\S+") ? file : '"' + file + '"'))
                                        .orElse(line.group(1) + "\u200B:" + line.group(2))));
    }

    private Optional<String> inside(String name) {
        try {
            return Optional.of(workingDirectory.resolve(name).toRealPath())
                    .filter(file -> file.startsWith(workingDirectory) && Files.isRegularFile(file))
                    .map(Path::toString)
                    .filter(path -> !path.substring(workingDirectory.toString().length())
                            .matches("(?s).*[\"'`\\p{Cntrl}].*"));
        } catch (IOException | InvalidPathException noSuchFile) {
            return Optional.empty();
        }
    }
}
