package org.arpent.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.cli.Main;

/** The command line, in this JVM, so that the time to start is left out. It reads files, and its JSON goes nowhere. */
final class CommandCaller implements Caller {
    @Override
    public String name() {
        return "Command";
    }

    @Override
    public boolean offers(TimedJob job) {
        return true;
    }

    @Override
    public void run(TimedJob job, TimedInput input) throws IOException {
        List<Object> arguments =
                switch (job) {
                    case SCORE, AGREE -> List.of(input.key(), input.response(), "--to", "json");
                    case CONVERT -> List.of(input.key(), "--to", "conll2012");
                    case TRAIN -> List.of(input.key(), "--lang", input.language(), "-o", input.file(".arpent"));
                    default -> List.of(input.jsonLines(), "--model", input.model(), "--to", "json");
                };
        String[] line = Stream.concat(
                        Stream.of(job.command()), arguments.stream().map(Object::toString))
                .toArray(String[]::new);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        if (Main.run(OutputStream.nullOutputStream(), messages, line) != 0) {
            throw new IOException(String.join(" ", line) + ": " + messages.toString(UTF_8));
        }
    }
}
