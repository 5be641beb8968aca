package pct.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import pct.router.Router;
import pct.rules.error.PctException;

/** The text of a message or instruction: from the arguments, or from standard input when they are a lone dash. */
final class MessageText {
    private MessageText() {}

    static String of(String argument, Console console) {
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
            throw PctException.badInput("Standard input is not UTF-8 text. Convert it first, for example with iconv.");
        } catch (IOException e) {
            throw PctException.cannot("read", Path.of("/dev/stdin"), e);
        }
    }
}
