package pct.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pct.cli.call.CalledAs;
import pct.cli.call.PlainCall;
import pct.cli.print.Console;
import pct.cli.run.RunDriver;
import pct.cli.shell.CommandWaiter;
import pct.cli.shell.ProjectTerminals;
import pct.cli.term.TermCommand;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.rules.config.Environment;
import pct.system.settings.UserSettings;
import picocli.CommandLine;

class PlainCallTest {
    private static final Wiring WIRING = new Wiring(
            CalledAs.ofThisProcess(), Console.ofThisProcess(new Environment(Map.of(), Path.of("/"), "022")), null);

    static Stream<Supplier<Object>> commands() {
        return Stream.concat(
                Commands.POLLED.stream().map(name -> () -> Commands.named(name, WIRING)),
                TermCommand.NAMES.stream().map(name -> () -> TermCommand.named(name, WIRING.termCall())));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void whateverItTakesItReadsAsPicocliDoes(Supplier<Object> command) throws ReflectiveOperationException {
        List<String> words =
                new ArrayList<>(List.of("a b", "", "-", "@x", "'q'", "true", "--", "-5", "--json=false", "--help"));
        new CommandLine(command.get())
                .getCommandSpec()
                .options()
                .forEach(option -> words.addAll(List.of(option.names())));
        Random random = new Random(1);
        List<List<String>> taken = new ArrayList<>();
        for (int round = 0; round < 2_000; round++) {
            List<String> args = random.ints(random.nextInt(6), 0, words.size())
                    .mapToObj(words::get)
                    .toList();
            Object plain = command.get();
            if (!PlainCall.fill(plain, args)) {
                continue;
            }
            if (!taken.contains(args)) {
                Object parsed = command.get();
                new CommandLine(parsed).setExpandAtFiles(false).parseArgs(args.toArray(String[]::new));
                assertThat(plain)
                        .as("%s", args)
                        .usingRecursiveComparison()
                        .ignoringFieldsOfTypes(
                                RunService.class,
                                RunDriver.class,
                                Planner.class,
                                UserSettings.class,
                                Console.class,
                                ProjectTerminals.class,
                                CommandWaiter.class)
                        .isEqualTo(parsed);
            }
            taken.add(args);
        }
        assertThat(taken).hasSizeGreaterThan(20);
    }
}
