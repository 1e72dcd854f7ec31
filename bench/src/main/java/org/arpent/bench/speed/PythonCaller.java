package org.arpent.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.arpent.support.Lazy;
import org.arpent.support.io.Json;

/** The Python package of this checkout, in a process that lives on between jobs, as does its Java. See {@code bench/speed.py}. */
final class PythonCaller implements Caller {
    private final Lazy<Process> python = new Lazy<>(PythonCaller::start);

    private static Process start() {
        Path root = Path.of(System.getProperty("arpent.root", "."));
        ProcessBuilder builder =
                new ProcessBuilder("python3", root.resolve("bench/speed.py").toString());
        builder.environment().put("PYTHONPATH", root.resolve("python/src").toString());
        builder.environment().put("ARPENT_CLASSPATH", System.getProperty("java.class.path"));
        try {
            return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String name() {
        return "Python";
    }

    @Override
    public boolean offers(TimedJob job) {
        return job != TimedJob.CONVERT && job != TimedJob.TRAIN;
    }

    @Override
    public void run(TimedJob job, TimedInput input) throws IOException {
        List<Path> files = job.resolves() ? List.of(input.jsonLines()) : List.of(input.key(), input.response());
        List<String> names = files.stream().map(Path::toString).toList();
        Writer requests = python.get().outputWriter(UTF_8);
        requests.write(Json.print(Json.object("job", job.command(), "model", input.model(), "files", names)) + "\n");
        requests.flush();
        if (python.get().inputReader(UTF_8).readLine() == null) {
            throw new IOException("Python failed on " + job.command());
        }
    }
}
