package org.arpent.spark;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;

/**
 * Coreference as a function of a column of texts, for Java and Scala. {@link Catalog} offers the same to SQL and
 * PySpark.
 *
 * <pre>{@code
 * texts.withColumn("coreference", Coreference.resolve(col("text")))
 *         .select(col("coreference.entities.name"));
 * }</pre>
 *
 * <p>The result is a struct of {@code language}, {@code entities}, {@code warnings} and {@code error}, whose offsets
 * count code points. A text that cannot be resolved gets only an error, and the job goes on. A model that cannot be
 * loaded fails the job.
 */
public final class Coreference {
    private Coreference() {}

    /**
     * Resolves each text with the bundled model of its language.
     *
     * @param text a column of strings
     * @return a column of results
     */
    public static Column resolve(Column text) {
        return resolve(text, ExecutorModels.AUTOMATIC);
    }

    /**
     * Resolves each text with one model, which each executor loads once.
     *
     * @param text a column of strings
     * @param model {@code en}, {@code fr}, the name of a model file sent with {@code spark-submit --files}, or the path
     *     of one that every executor can read
     * @return a column of results
     */
    public static Column resolve(Column text, String model) {
        UDF1<String, Row> function = value -> ResultRows.resolve(ExecutorModels.get(model), value);
        return functions.udf(function, ResultRows.SCHEMA).withName("resolve").apply(text);
    }
}
