package org.arpent.spark;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;

/**
 * Column functions. Each gives a struct of {@code language}, {@code entities}, {@code warnings} and {@code error}. A
 * document that cannot be resolved has only an error; a model that cannot be loaded fails the job.
 *
 * <pre>{@code
 * texts.withColumn("coreference", Coreference.resolve(col("text")))
 * }</pre>
 */
public final class Coreference {
    private Coreference() {}

    /** Resolves each text with the bundled model of its language. */
    public static Column resolve(Column text) {
        return resolve(text, Resolvers.AUTOMATIC);
    }

    /** Resolves with {@code en}, {@code fr}, a model file sent with {@code --files}, or one at a path on each executor. */
    public static Column resolve(Column text, String model) {
        UDF1<String, Row> function = value -> Rows.resolve(Resolvers.get(model), value);
        return functions.udf(function, Rows.SCHEMA).withName("resolve").apply(text);
    }
}
