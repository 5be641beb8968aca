package pct.openclaw.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** A bearer token. */
public final class Token {
    public static final String VARIABLE = "PCT_SERVE_TOKEN";

    private final String secret;

    private Token(String secret) {
        this.secret = secret;
    }

    /** The provider's token: from the variable, or else from a file that is created at first use. */
    public static Token of(Environment environment, StateHome home) {
        String secret = environment.get(VARIABLE).orElseGet(() -> stored(home)).strip();
        if (!secret.matches("\\p{Graph}+")) {
            throw PctException.badInput("provider.malformedToken", source(environment, home));
        }
        return new Token(secret);
    }

    public static String source(Environment environment, StateHome home) {
        return environment.get(VARIABLE).isPresent() ? VARIABLE : file(home).toString();
    }

    static Token random() {
        byte[] bytes = new byte[24];
        new SecureRandom().nextBytes(bytes);
        return new Token(HexFormat.of().formatHex(bytes));
    }

    String secret() {
        return secret;
    }

    boolean admits(HttpExchange request) {
        String[] words = requireNonNullElse(request.getRequestHeaders().getFirst("Authorization"), "")
                .strip()
                .split(" +", 2);
        return words.length == 2
                && words[0].equalsIgnoreCase("Bearer")
                && MessageDigest.isEqual(words[1].getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    private static String stored(StateHome home) {
        home.create();
        try (Lock making = Lock.take(home.conversations().resolve("token.lock"))) {
            if (!Files.exists(file(home))) {
                PrivateFiles.write(file(home), random().secret + "\n");
            }
            return PrivateFiles.read(file(home)).orElse("");
        }
    }

    private static Path file(StateHome home) {
        return home.conversations().resolve("token");
    }
}
