package org.arpent.cli.command;

import picocli.CommandLine.Command;

@Command(
        name = "audit",
        description = "Puts coreference scores themselves to the test, built-in or your own.",
        subcommands = {PropertiesCommand.class, BiasCommand.class, CorrelateCommand.class})
final class AuditCommand {}
