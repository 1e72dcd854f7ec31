package org.arpent.cli.command;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.arpent.cli.report.JsonObject;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.TypeConversionException;

/** Lets every option of an enum type take its values in lower case with hyphens: {@code best-first}. */
final class EnumConverters {
    private EnumConverters() {}

    static void register(CommandLine line) {
        for (ArgSpec argument : line.getCommandSpec().args()) {
            for (Class<?> type : argument.auxiliaryTypes()) {
                if (type.isEnum()) {
                    register(line, type);
                }
            }
        }
        line.getSubcommands().values().forEach(EnumConverters::register);
    }

    private static <T> void register(CommandLine line, Class<T> type) {
        line.registerConverter(type, value -> parse(type.getEnumConstants(), value));
    }

    private static <T> T parse(T[] constants, String value) {
        for (T constant : constants) {
            if (JsonObject.name((Enum<?>) constant).equalsIgnoreCase(value.replace('_', '-'))) {
                return constant;
            }
        }
        String names = Arrays.stream(constants)
                .map(constant -> JsonObject.name((Enum<?>) constant))
                .collect(Collectors.joining(", "));
        throw new TypeConversionException("'" + value + "' is not one of " + names);
    }
}
