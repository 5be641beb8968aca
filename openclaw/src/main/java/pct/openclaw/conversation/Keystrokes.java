package pct.openclaw.conversation;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import pct.system.state.PrivateFiles;

/** The keys that put a message into Claude Code's input box as plain text. */
final class Keystrokes {
    /** With this prefix, a leading ! or / is not treated as a command. */
    private static final String PREFIX = "User: ";

    /**
     * One paste is at most a line, of at most 400 characters: a larger one is marked as not the user's own words. It
     * also ends after a dot before an image extension, or the image would be attached; Claude Code looks for that
     * extension with backslashes removed.
     */
    private static final Pattern PASTE =
            Pattern.compile("(?is).{1,400}?(?:(?<=\n)|(?<=\\.)(?=png|jpe?g|gif|webp|bmp|\\w{0,3}\\\\)|\\z)|.{400}");

    /** It may be a mention unless it follows a letter or digit, as in an e-mail address. */
    private static final Pattern AT =
            Pattern.compile("(?<![A-Za-z0-9])@(?:(?=([A-Za-z]\\w*+)[\\w.,;!?()]{0,200}+(?:[ \n]|\\z)))?");

    /** They would end the paste, or act as keys. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n\t]]");

    private static final char PICTURE_OF_NUL = '␀';

    private Keystrokes() {}

    /** {@code folder} is where Claude Code looks for a file that is mentioned. */
    static String of(String text, List<Path> attachments, Path folder) {
        String plain = CONTROL.matcher(text.replaceAll("\r\n?", "\n"))
                .replaceAll(control -> control.group().charAt(0) < ' '
                        ? Character.toString(PICTURE_OF_NUL + control.group().charAt(0))
                        : "\uFFFD");
        String mentions = attachments.stream()
                .map(file -> "\n@" + folder.relativize(file))
                .collect(joining());
        // After a final space, a backslash does not escape the Enter, and no completion takes it.
        return PASTE.matcher(PREFIX + withoutMentions(plain, folder) + mentions + " ")
                .results()
                .map(paste -> "\u001b[200~" + paste.group() + "\u001b[201~")
                .collect(joining());
    }

    /**
     * Escapes @ with a backslash, because Claude Code drops invisible characters. A plain word that names no file, as
     * in {@code @Override}, needs no escape.
     */
    private static String withoutMentions(String text, Path folder) {
        if (!text.contains("@")) {
            return text;
        }
        List<String> files = PrivateFiles.list(folder).stream()
                .map(file -> String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT))
                .toList();
        return AT.matcher(text).replaceAll(at -> {
            String word = requireNonNullElse(at.group(1), "").toLowerCase(Locale.ROOT);
            return word.isEmpty() || files.stream().anyMatch(file -> file.startsWith(word)) ? "\\\\@" : "@";
        });
    }
}
