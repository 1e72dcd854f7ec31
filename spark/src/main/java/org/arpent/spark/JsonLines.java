package org.arpent.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;
import static org.apache.spark.sql.functions.get_json_object;
import static org.apache.spark.sql.functions.map_filter;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.when;

import java.io.ByteArrayInputStream;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** Resolves lines that are read as the command line reads them. One that is no document is kept whole as its text. */
record JsonLines(TaskResolver resolver) implements FlatMapFunction<String, Row> {
    private static final StructType SCHEMA = new StructType()
            .add("line", DataTypes.StringType)
            .add("id", DataTypes.StringType)
            .add("text", DataTypes.StringType)
            .add(JobCommand.RESULT, ResultRows.SCHEMA);

    /** Gives the columns {@code id}, {@code text}, {@code fields} and {@code coreference}. */
    static Dataset<Row> resolve(Dataset<String> lines, TaskResolver resolver) {
        Column all = from_json(col("line"), DataTypes.createMapType(DataTypes.StringType, DataTypes.StringType));
        Column failed = col(JobCommand.RESULT + ".error").isNotNull();
        return lines.flatMap(new JsonLines(resolver), Encoders.row(SCHEMA))
                .select(
                        // A line that is JSON, but no document, may still have an id.
                        coalesce(col("id"), when(failed, get_json_object(col("line"), "$.id")))
                                .as("id"),
                        col("text"),
                        map_filter(all, (name, value) -> not(name.isin("id", "text")))
                                .as("fields"),
                        col(JobCommand.RESULT));
    }

    @Override
    public Iterator<Row> call(String line) {
        List<Entry> entries;
        try {
            entries = Corpus.of(new ByteArrayInputStream(line.getBytes(UTF_8)), "")
                    .withFormat(Format.JSON)
                    .entries();
        } catch (InputException e) {
            return List.of(RowFactory.create(line, null, line, ResultRows.error(e.reason())))
                    .iterator();
        }
        return entries.stream().map(entry -> row(line, entry)).iterator();
    }

    private Row row(String line, Entry entry) {
        Document document =
                entry.format() == Format.JSON ? entry.document().withSentences(List.of()) : entry.document();
        return RowFactory.create(
                line,
                document.id().isEmpty() ? null : document.id(),
                document.text(),
                ResultRows.resolve(resolver.load(), document));
    }
}
