package pct.rules.config;

import java.util.List;
import java.util.function.UnaryOperator;
import pct.rules.error.PctException;
import pct.rules.yaml.YamlNode;

/** What the user said about the check. Where they said nothing, it is detected. */
public sealed interface CheckSetting {
    /** Run this line of shell. */
    record Shell(String command) implements CheckSetting {}

    /** Run each of these lines, whether or not an earlier one fails. */
    record Several(List<String> commands) implements CheckSetting {}

    /** Run no check. */
    record Off() implements CheckSetting {}

    static CheckSetting command(String command) {
        return new Shell(requireCommand(command));
    }

    /** A line, or a list of lines. */
    static CheckSetting read(YamlNode node) {
        if (!node.isList()) {
            return node.as(CheckSetting::command);
        }
        if (node.items().isEmpty()) {
            throw node.problem("config.emptyCheck");
        }
        return new Several(node.items().stream()
                .map(item -> item.as(CheckSetting::requireCommand))
                .toList());
    }

    /** Empty if it is off. */
    default List<String> commands() {
        return this instanceof Shell shell ? List.of(shell.command()) : List.of();
    }

    /** The same, with a change made to each line. */
    default CheckSetting map(UnaryOperator<String> change) {
        if (this instanceof Shell shell) {
            return new Shell(change.apply(shell.command()));
        }
        return this instanceof Several
                ? new Several(commands().stream().map(change).toList())
                : this;
    }

    private static String requireCommand(String command) {
        // A shell runs an empty line with success, which would verify anything.
        if (command.isBlank()) {
            throw PctException.badInput("config.emptyCheck");
        }
        return command;
    }
}
