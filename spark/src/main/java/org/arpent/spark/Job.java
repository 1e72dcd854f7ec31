package org.arpent.spark;

import org.apache.spark.sql.SparkSession;

/** The program that {@code spark-submit} runs. */
public final class Job {
    private Job() {}

    /** Takes {@code INPUT OUTPUT} and the options that {@code --help} lists. A failure ends the JVM. */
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
