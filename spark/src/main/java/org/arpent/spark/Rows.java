package org.arpent.spark;

import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.format.Limits;
import org.arpent.io.CodePoints;
import org.jspecify.annotations.Nullable;

/** Results as rows, with the names and values of the command line's JSON. Offsets count code points. */
final class Rows {
    static final StructType SCHEMA = StructType.fromDDL("""
            language STRING,
            entities ARRAY<STRUCT<id: INT, name: STRING, type: STRING, mentions: ARRAY<STRUCT<
                start: INT, end: INT, text: STRING, sentence: INT, kind: STRING, antecedent: INT, confidence: DOUBLE>>>>,
            warnings ARRAY<STRING>,
            error STRING""");

    private Rows() {}

    static Row resolve(Resolver resolver, @Nullable String text) {
        return text == null ? error("the text is null") : resolve(resolver, Document.of("", text));
    }

    static Row resolve(Resolver resolver, Document document) {
        int limit = Limits.DEFAULT.characters();
        if (document.text().length() > limit) {
            return error("the document has more than " + limit + " characters, which is the limit");
        }
        try {
            Resolution resolution = resolver.resolve(document);
            CodePoints points = new CodePoints(document.text());
            List<Row> entities = resolution.entities().stream()
                    .map(entity -> entity(entity, points))
                    .toList();
            return RowFactory.create(
                    resolution.language(),
                    entities.toArray(),
                    resolution.warnings().toArray(),
                    null);
        } catch (RuntimeException | StackOverflowError e) {
            return error("cannot be resolved: " + e);
        }
    }

    static Row error(String message) {
        return RowFactory.create(null, null, null, message);
    }

    private static Row entity(Entity entity, CodePoints points) {
        Object[] mentions = entity.mentions().stream()
                .map(mention -> mention(mention, points))
                .toArray();
        return RowFactory.create(entity.id(), entity.name(), entity.type(), mentions);
    }

    private static Row mention(Mention mention, CodePoints points) {
        boolean linked = mention.antecedent().isPresent();
        return RowFactory.create(
                points.fromUnits(mention.start()),
                points.fromUnits(mention.end()),
                mention.text(),
                mention.sentence(),
                mention.kind().name().toLowerCase(Locale.ROOT),
                linked ? mention.antecedent().getAsInt() : null,
                linked ? Math.round(mention.confidence() * 1000) / 1000.0 : null);
    }
}
