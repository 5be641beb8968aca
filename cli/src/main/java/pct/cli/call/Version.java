package pct.cli.call;

import picocli.CommandLine;

/** pct's version, from the jar's manifest. */
public final class Version implements CommandLine.IVersionProvider {
    public static String number() {
        return String.valueOf(Version.class.getPackage().getImplementationVersion());
    }

    @Override
    public String[] getVersion() {
        return new String[] {"pct " + number()};
    }
}
