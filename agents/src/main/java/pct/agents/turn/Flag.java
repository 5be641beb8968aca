package pct.agents.turn;

import java.util.ArrayList;
import java.util.List;

/** The spellings of one flag: those that take the next argument as their value, and those that do not. */
public record Flag(String withValue, String alone) {
    public List<String> removedFrom(List<String> args) {
        List<String> kept = new ArrayList<>();
        boolean isValue = false;
        for (String arg : args) {
            boolean takesValue = arg.matches(withValue);
            if (!isValue && !takesValue && !arg.matches(alone)) {
                kept.add(arg);
            }
            isValue = takesValue;
        }
        return kept;
    }

    public boolean isIn(List<String> args) {
        return removedFrom(args).size() < args.size();
    }
}
