package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.cli.command.ArpentCommand;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Every command's arguments, with their arity, type, choices and default. */
class OptionsSnapshotTest {
    private final List<String> facts = new ArrayList<>();

    @Test
    void keepsEveryCommandAndOption() throws IOException {
        describe(ArpentCommand.commandLine(
                new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()), ""));
        Snapshot.named("options").check(facts);
    }

    @Test
    void aSnapshotRefusesALossAndAsksForAnAddition(@TempDir Path folder) throws IOException {
        Snapshot snapshot = new Snapshot(Files.write(folder.resolve("promises.txt"), List.of("a", "b")));
        snapshot.check(List.of("b", "a"));
        assertThatThrownBy(() -> snapshot.check(List.of("a", "c")))
                .hasMessageContainingAll("Bring them back", "promises.txt: b");
        if (!Boolean.getBoolean("snapshots.extend")) {
            assertThatThrownBy(() -> snapshot.check(List.of("a", "b", "c"))).hasMessageContainingAll("lacks", "\"c\"");
        }
    }

    private void describe(CommandLine line) {
        String command = line.getCommandSpec().qualifiedName();
        List<String> required = new ArrayList<>();
        for (ArgSpec argument : line.getCommandSpec().args()) {
            List<String> names = argument instanceof OptionSpec option
                    ? List.of(option.names())
                    : List.of("#" + ((PositionalParamSpec) argument).index());
            names.forEach(name -> describe(command + " " + name, argument));
            if (argument.required()) {
                required.add(names.get(names.size() - 1));
            }
        }
        // One line for them all, since one more would break every call.
        facts.add(command + " requires " + required.stream().sorted().toList());
        // A hidden command is no promise.
        line.getSubcommands().values().stream()
                .filter(each -> !each.getCommandSpec().usageMessage().hidden())
                .forEach(this::describe);
    }

    private void describe(String name, ArgSpec argument) {
        Class<?> type = argument.auxiliaryTypes()[0];
        facts.add(name + " takes " + argument.arity() + " " + kind(type)
                + (argument.isMultiValue() ? ", repeatable" : "")
                + (argument.splitRegex().isEmpty() ? "" : ", split at '" + argument.splitRegex() + "'"));
        if (type.isEnum()) {
            Stream.of(type.getEnumConstants()).forEach(choice -> facts.add(name + " = " + spelt(choice)));
        }
        Object usual = argument.defaultValue() != null ? argument.defaultValue() : argument.initialValue();
        // The number of threads follows the machine.
        if (type != boolean.class && !name.endsWith("--threads")) {
            facts.add(name + " defaults to " + (usual == null ? "no fixed value" : spelt(usual)));
        }
    }

    private static String kind(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "boolean", "Boolean" -> "flag";
            case "int", "Integer", "long", "Long" -> "integer";
            case "double", "Double" -> "number";
            default -> type.isEnum() ? "choice" : "text";
        };
    }

    private static String spelt(Object value) {
        return value instanceof Enum<?> constant ? JsonObject.name(constant) : value.toString();
    }
}
