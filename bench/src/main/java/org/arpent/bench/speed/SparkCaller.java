package org.arpent.bench.speed;

import java.util.Optional;
import org.arpent.support.Lazy;

/** The functions of SQL, in a local session of this JVM. Spark is reached by reflection, since only a profile supplies it. */
final class SparkCaller implements Caller {
    private final Lazy<Object> session;

    private SparkCaller(Class<?> sessions) {
        session = new Lazy<>(() -> {
            // A session takes its settings from the system's properties.
            System.setProperty("spark.master", "local[1]");
            System.setProperty("spark.ui.enabled", "false");
            System.setProperty("spark.driver.host", "127.0.0.1");
            System.setProperty("spark.sql.catalog.arpent", "org.arpent.spark.Catalog");
            try {
                Object builder = sessions.getMethod("builder").invoke(null);
                return builder.getClass().getMethod("getOrCreate").invoke(builder);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("Spark did not start", e);
            }
        });
    }

    static Optional<Caller> ifPresent() {
        try {
            return Optional.of(new SparkCaller(Class.forName("org.apache.spark.sql.SparkSession")));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public String name() {
        return "Spark";
    }

    @Override
    public boolean offers(TimedJob job) {
        return job == TimedJob.RESOLVE || job == TimedJob.CHUNK || job == TimedJob.ENTITIES;
    }

    @Override
    public void run(TimedJob job, TimedInput input) {
        // A text that cannot be resolved gives only an error, which would pass for speed.
        String failed = job == TimedJob.ENTITIES ? "result.failed > 0" : "result.error IS NOT NULL";
        String query = """
                SELECT result, assert_true(NOT (%s))
                FROM (SELECT arpent.%s(get_json_object(value, '$.text'), %s'%s') AS result FROM text.`%s`)
                """.formatted(
                failed, job.command(), job == TimedJob.CHUNK ? "1000, 0, " : "", input.model(), input.jsonLines());
        try {
            Object rows =
                    session.get().getClass().getMethod("sql", String.class).invoke(session.get(), query);
            Object writer = rows.getClass().getMethod("write").invoke(rows);
            writer.getClass().getMethod("format", String.class).invoke(writer, "noop");
            writer.getClass().getMethod("mode", String.class).invoke(writer, "append");
            writer.getClass().getMethod("save").invoke(writer);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Spark failed on " + query, e);
        }
    }
}
