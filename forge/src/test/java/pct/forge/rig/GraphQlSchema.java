package pct.forge.rig;

import java.util.List;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.process.Completed;
import pct.system.process.Program;

/** GitHub's published GraphQL schema, with the validator that comes in its package. */
final class GraphQlSchema {
    private static final String VALIDATE =
            "import {validate} from '@octokit/graphql-schema'; validate(process.argv[1]).forEach(fault => console.log(fault.message))";

    private GraphQlSchema() {}

    static Stream<String> faultsOf(String query) {
        Completed done = Program.require("node", Environment.ofThisProcess())
                .keeping("PATH"::equals)
                .run(Description.INSTALLED, List.of("--input-type=module", "-e", VALIDATE, query));
        return done.succeeded() ? done.output().lines() : Stream.of(done.toString());
    }
}
