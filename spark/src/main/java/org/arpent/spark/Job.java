package org.arpent.spark;

import org.apache.spark.sql.SparkSession;

/**
 * The program that {@code spark-submit} runs. It resolves a corpus of JSON lines or Parquet, and writes Parquet.
 *
 * <pre>{@code
 * spark-submit arpent-spark.jar corpus.jsonl entities/
 * }</pre>
 */
public final class Job {
    private Job() {}

    /**
     * Runs the job. If it fails, the JVM exits with a status other than 0.
     *
     * @param args the input, the output folder, and any of the options that {@code --help} lists
     */
    public static void main(String[] args) {
        int status = JobCommand.commandLine().execute(args);
        if (SparkSession.getDefaultSession().isDefined()) {
            SparkSession.active().stop();
        }
        // A cluster manager takes any call of exit for a failure.
        if (status != 0) {
            System.exit(status);
        }
    }
}
