package org.arpent.spark;

import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;
import org.arpent.CollectedEntity;
import org.arpent.document.KnownEntity;
import org.arpent.rewrite.Chunker;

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
 * loaded fails the job. The functions are declared nondeterministic, so that Spark calls them once for each row.
 */
public final class Coreference {
    private Coreference() {}

    /**
     * Resolves each text with the bundled model of its language.
     *
     * @param text a column of strings, or of files' bytes
     * @return a column of results
     */
    public static Column resolve(Column text) {
        return resolve(text, ExecutorModels.AUTOMATIC);
    }

    /**
     * Resolves each text with one model, which each executor loads once.
     *
     * @param text a column of strings, or of files' bytes
     * @param model {@code en}, {@code fr}, {@code en-accurate} or {@code fr-accurate}; {@code accurate}, for the accurate
     *     model of each text's language; the name of a model file sent with {@code spark-submit --files}; or the path of
     *     one that every executor can read
     * @return a column of results
     */
    public static Column resolve(Column text, String model) {
        return resolve(text, model, List.of());
    }

    /**
     * Resolves each text under what you know, as {@link org.arpent.Resolver#withEntities} does.
     *
     * @param text a column of strings, or of files' bytes
     * @param model as for {@link #resolve(Column, String)}, or the empty string for the bundled one of each language
     * @param entities the people and things that you know of, as {@link org.arpent.format.EntityTable} reads them
     * @return a column of results
     */
    public static Column resolve(Column text, String model, List<KnownEntity> entities) {
        return results(text, new TaskResolver(model, entities, null));
    }

    static Column results(Column text, TaskResolver resolver) {
        UDF1<Object, Row> function = value -> ResultRows.resolve(resolver.load(), value);
        return call("resolve", function, ResultRows.SCHEMA, text);
    }

    /** Spark copies a call that it takes for deterministic into each filter on its result, and does the work again. */
    private static Column call(String name, UDF1<Object, Row> function, StructType result, Column text) {
        return functions
                .udf(function, result)
                .withName(name)
                .asNondeterministic()
                .apply(text);
    }

    /**
     * Cuts each text into pieces for a search index, as {@link Chunker#DEFAULT} does, with the bundled model of its language.
     *
     * @param text a column of strings, or of files' bytes
     * @return a column of structs of {@code chunks}, {@code warnings} and {@code error}
     */
    public static Column chunk(Column text) {
        return chunk(text, Chunker.DEFAULT_SIZE, 0, ExecutorModels.AUTOMATIC);
    }

    /**
     * Cuts each text into pieces for a search index.
     *
     * @param text a column of strings, or of files' bytes
     * @param size the most characters in the body of a piece
     * @param overlap the most characters of a piece that the next one repeats, up to half the size
     * @param model as for {@link #resolve(Column, String)}, or the empty string for the bundled one of each language
     * @return a column of structs of {@code chunks}, {@code warnings} and {@code error}
     * @throws IllegalArgumentException if the size or the overlap is out of range
     */
    public static Column chunk(Column text, int size, int overlap, String model) {
        return chunk(text, size, overlap, model, List.of());
    }

    /**
     * Cuts each text into pieces for a search index, and calls known entities by their names.
     *
     * @param text a column of strings, or of files' bytes
     * @param size the most characters in the body of a piece
     * @param overlap the most characters of a piece that the next one repeats, up to half the size
     * @param model as for {@link #resolve(Column, String)}, or the empty string for the bundled one of each language
     * @param entities the people and things that you know of
     * @return a column of structs of {@code chunks}, {@code warnings} and {@code error}
     * @throws IllegalArgumentException if the size or the overlap is out of range
     */
    public static Column chunk(Column text, int size, int overlap, String model, List<KnownEntity> entities) {
        TaskResolver resolver = new TaskResolver(model, entities, null);
        // Tasks carry only the numbers. This call refuses bad ones before any task starts.
        Chunker.DEFAULT.withSize(size, overlap);
        UDF1<Object, Row> function =
                value -> ResultRows.chunk(resolver.load(), Chunker.DEFAULT.withSize(size, overlap), value);
        return call("chunk", function, ResultRows.CHUNKS, text);
    }

    /**
     * Cuts each text into pieces, under any of the options of {@link Chunker}.
     *
     * <pre>{@code
     * Coreference.chunk(col("text"), struct(lit(400).as("size"), col("title")), "", List.of())
     * }</pre>
     *
     * @param text a column of strings
     * @param options a struct with any of the fields {@code size}, {@code overlap}, {@code context_size}, {@code tokenizer},
     *     {@code title}, {@code rewrite}, {@code threshold} and {@code speakers}. A wrong one fails the job
     * @param model as for {@link #resolve(Column, String)}, or the empty string for the bundled one of each language
     * @param entities the people and things that you know of
     * @return a column of structs of {@code chunks}, {@code warnings} and {@code error}
     */
    public static Column chunk(Column text, Column options, String model, List<KnownEntity> entities) {
        TaskResolver resolver = new TaskResolver(model, entities, null);
        UDF2<Object, Row, Row> function = (value, fields) -> ResultRows.chunk(
                resolver.load(),
                fields == null ? Chunker.DEFAULT : ChunkOptions.chunker(fields.schema(), fields::get),
                value);
        return functions
                .udf(function, ResultRows.CHUNKS)
                .withName("chunk")
                .asNondeterministic()
                .apply(text, options);
    }

    /**
     * Lists the named people and things of a collection, each once, as {@link org.arpent.EntityCollector} does. The
     * executors resolve, and only the names come to the driver. Rows that cannot be resolved are counted in a warning.
     *
     * @param documents the collection
     * @param text its column of strings
     * @param model as for {@link #resolve(Column, String)}, or the empty string for the bundled one of each language
     * @param earlier the rows of an earlier table, which stay
     * @return the table, with the entities of most documents first
     */
    public static List<CollectedEntity> entities(
            Dataset<?> documents, Column text, String model, List<KnownEntity> earlier) {
        TaskResolver resolver = new TaskResolver(model, earlier, null);
        Summaries all = documents
                .select(text)
                .javaRDD()
                .aggregate(new Summaries(resolver), (some, row) -> some.add(resolver, row.get(0)), Summaries::addAll);
        if (all.failed() > 0) {
            TaskResolver.warn(all.failed() + " rows could not be resolved; the error of Coreference.resolve says why");
        }
        return all.table();
    }
}
