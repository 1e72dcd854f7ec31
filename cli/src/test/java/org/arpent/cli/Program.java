package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The command in a process of its own, with a chosen class path and environment. */
record Program(String classPath, Map<String, String> environment, List<String> javaOptions) {
    /** With the tests' own class path, which has the encoder module. */
    static final Program USUAL = new Program(System.getProperty("java.class.path"), Map.of(), List.of());

    Program withFirst(Path classes) {
        return new Program(classes + File.pathSeparator + classPath, environment, javaOptions);
    }

    Program with(String variable, Object value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value.toString());
        return new Program(classPath, more, javaOptions);
    }

    Program withOption(String option) {
        return new Program(classPath, environment, List.of(option));
    }

    Process start(Object... args) throws IOException {
        return builder(args).start();
    }

    Run run(Object... args) throws IOException, InterruptedException {
        Path errors = Files.createTempFile("arpent", ".err");
        try {
            Process process = builder(args).redirectError(errors.toFile()).start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.waitFor(), out, Files.readString(errors));
        } finally {
            Files.delete(errors);
        }
    }

    private ProcessBuilder builder(Object... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaOptions);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", classPath, Main.class.getName()));
        Stream.of(args).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        return builder;
    }
}
