package org.arpent.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code arpent} command. */
@Command(name = "arpent", mixinStandardHelpOptions = true, description = "Finds, learns and scores coreference.")
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }
}
