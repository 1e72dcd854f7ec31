package org.arpent.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.FlatMapFunction;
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
record JsonLines(String model) implements FlatMapFunction<String, Row> {
    static final StructType SCHEMA = new StructType()
            .add("id", DataTypes.StringType)
            .add("text", DataTypes.StringType)
            .add(Job.RESULT, Rows.SCHEMA);

    private static final Corpus READER = Corpus.of(List.of()).withFormat(Format.JSON);

    @Override
    public Iterator<Row> call(String line) {
        List<Entry> entries;
        try {
            entries = READER.entries(new ByteArrayInputStream(line.getBytes(UTF_8)), "");
        } catch (InputException e) {
            // The message begins with a file and a line, and a line by itself has neither.
            String cause = String.valueOf(e.getMessage()).replaceFirst("^[:\\d]* ", "");
            return List.of(RowFactory.create(null, line, Rows.error(cause))).iterator();
        }
        return entries.stream().map(this::resolve).iterator();
    }

    private Row resolve(Entry entry) {
        Document document =
                entry.format() == Format.JSON ? entry.document().withSentences(List.of()) : entry.document();
        return RowFactory.create(
                document.id().isEmpty() ? null : document.id(),
                document.text(),
                Rows.resolve(Resolvers.get(model), document));
    }
}
