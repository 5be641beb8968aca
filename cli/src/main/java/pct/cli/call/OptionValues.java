package pct.cli.call;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pct.rules.error.PctException;

/** Converts the values of options. An error names the option. */
public final class OptionValues {
    private OptionValues() {}

    public static <T> Optional<T> convert(String option, @Nullable String value, Function<String, T> converter) {
        try {
            return Optional.ofNullable(value).map(converter);
        } catch (PctException e) {
            throw PctException.badInput("config.badOption", option, e.detail()).causedBy(e);
        }
    }

    public static Optional<Integer> number(String option, @Nullable String value, int least, int most) {
        return convert(option, value, text -> {
            if (!text.matches("-?\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
                throw PctException.badInput("cli.badNumber", text, least, most);
            }
            return Integer.parseInt(text);
        });
    }
}
