package pct.cli.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import pct.cli.print.Console;
import pct.router.Router;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;

/** The text of a message or instruction: from the arguments, or from standard input when they are a lone dash. */
public final class MessageText {
    private MessageText() {}

    public static String of(String argument, Console console) {
        if (!argument.equals("-")) {
            return argument;
        }
        try {
            byte[] bytes = console.in().readNBytes(Router.MAX_MESSAGE_BYTES + 1);
            if (bytes.length > Router.MAX_MESSAGE_BYTES) {
                throw Router.tooLong();
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw PctException.badInput("cli.inputNotUtf8").causedBy(e);
        } catch (IOException e) {
            throw FileAction.READ.failure(Path.of("/dev/stdin"), e);
        }
    }
}
