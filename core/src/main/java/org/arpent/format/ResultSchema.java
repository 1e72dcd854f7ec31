package org.arpent.format;

import static org.arpent.format.ResultSchema.Type.INTEGER;
import static org.arpent.format.ResultSchema.Type.NUMBER;
import static org.arpent.format.ResultSchema.Type.STRING;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.arpent.format.align.TextRange;
import org.arpent.format.json.OtherFields;
import org.arpent.io.CodePoints;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriting;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a result as other programs see it: their names, types and values. Arpent's JSON and its Spark columns
 * both come from here, and so can your own table or message. Offsets count code points. Later releases may add fields.
 *
 * <pre>{@code
 * Map<String, Object> result = ResultSchema.values(resolver.resolve("Lea waved. She left."));
 * List<?> entities = (List<?>) result.get("entities");
 * }</pre>
 */
public final class ResultSchema {
    /** The type of a value. Later releases may add constants. */
    public enum Type {
        /** A {@link String}. */
        STRING,
        /** An {@link Integer}. */
        INTEGER,
        /** A {@link Double}. */
        NUMBER,
        /** A {@link Map} from the names of its fields to their values. */
        OBJECT
    }

    /**
     * One field of an object.
     *
     * @param name its name, as in JSON
     * @param type the type of its value, or of each item if it is a list
     * @param list whether its value is a {@link List}
     * @param fields the fields of its objects; none for the other types
     */
    public record Field(String name, Type type, boolean list, List<Field> fields) {}

    private static final List<Field> FIELDS =
            new ResultSchema(Document.of("", ""), offset -> offset).result().fields();
    private static final Set<String> NAMES = FIELDS.stream().map(Field::name).collect(Collectors.toSet());

    private final Document document;
    private final List<Word> words;
    private final IntUnaryOperator toCodePoints;

    private ResultSchema(Document document, IntUnaryOperator toCodePoints) {
        this.document = document;
        this.words = document.words();
        this.toCodePoints = toCodePoints;
    }

    /** {@return the fields of a result, in order} */
    public static List<Field> fields() {
        return FIELDS;
    }

    /**
     * Gives a result as maps, lists, strings and numbers.
     *
     * @param resolution the result
     * @return the values of {@link #fields} by name. A field with nothing to say, such as the antecedent of a first
     *     mention or an empty list of warnings, is left out
     */
    public static Map<String, Object> values(Resolution resolution) {
        return new ResultSchema(resolution.document(), resolution::codePointOffset)
                .result()
                .of(resolution);
    }

    /**
     * Writes a rewritten text and its edits as a line of JSON, with the other fields of the input's JSON object.
     *
     * @param resolution the result that was rewritten; the edits' offsets count code points of its text
     * @param rewriting what {@link Rewriting#of} made of it
     * @param out where to write; it is neither flushed nor closed
     * @throws IOException if writing fails
     */
    public static void write(Resolution resolution, Rewriting rewriting, Writer out) throws IOException {
        Document document = resolution.document();
        ObjectShape<Rewriting> shape = new ObjectShape<Rewriting>()
                .value("id", STRING, any -> document.id())
                .value("language", STRING, any -> resolution.language())
                .value("text", STRING, Rewriting::text)
                .value("original", STRING, any -> document.text())
                .objects("edits", new ResultSchema(document, resolution::codePointOffset).edit(), Rewriting::edits);
        // The input's entities and warnings speak of the text as it was, and would mislead beside the new one.
        Set<String> own = Set.of("id", "language", "text", "original", "edits", "entities", "warnings");
        Map<String, Object> last =
                resolution.warnings().isEmpty() ? Map.of() : Map.of("warnings", resolution.warnings());
        OtherFields.writeLine(out, document, own, OtherFields.from(shape.of(rewriting)), last);
    }

    static void write(Resolution resolution, Writer out) throws IOException {
        OtherFields.writeLine(out, resolution.document(), NAMES, OtherFields.from(values(resolution)), Map.of());
    }

    static void write(Annotated annotated, Writer out) throws IOException {
        Document document = annotated.document();
        Map<String, Object> values =
                new ResultSchema(document, new CodePoints(document.text())::fromUnits).corpus(annotated.chains());
        // Another tool's entities pass through only from a raw text, where the reader has seen that they are not ours.
        Set<String> own = document.sentences().isEmpty()
                ? Set.of("id", "text", "turns")
                : Set.of("id", "text", "turns", "entities");
        OtherFields.writeLine(out, document, own, OtherFields.from(values), Map.of());
    }

    // A new field goes at the end of its object, since Spark's users may read fields by position.

    private ObjectShape<Resolution> result() {
        return new ObjectShape<Resolution>()
                .value("id", STRING, result -> document.id())
                .value("language", STRING, Resolution::language)
                .value("text", STRING, result -> document.text())
                .objects("turns", turn(), result -> ifAny(document.dialogue()))
                .objects("entities", entity(), Resolution::entities)
                .values("warnings", STRING, result -> ifAny(result.warnings()));
    }

    private ObjectShape<Turn> turn() {
        return offsets(
                new ObjectShape<Turn>().value("speaker", STRING, Turn::speaker),
                turn -> new TextRange(turn.start(), turn.end()));
    }

    private ObjectShape<Entity> entity() {
        return new ObjectShape<Entity>()
                .value("id", INTEGER, Entity::id)
                .value("name", STRING, Entity::name)
                .value("type", STRING, Entity::type)
                .objects("mentions", mention(), Entity::mentions);
    }

    private ObjectShape<Mention> mention() {
        ObjectShape<Mention.Alternative> alternative = quote(
                        (Mention.Alternative other) -> new TextRange(other.start(), other.end()))
                .value("confidence", NUMBER, other -> rounded(other.confidence()));
        return quote((Mention mention) -> new TextRange(mention.start(), mention.end()))
                .objects("parts", part(), mention -> parts(mention.span()))
                .value("sentence", INTEGER, Mention::sentence)
                .value("kind", STRING, mention -> mention.kind().name().toLowerCase(Locale.ROOT))
                .value(
                        "antecedent",
                        INTEGER,
                        mention -> isLinked(mention) ? mention.antecedent().getAsInt() : null)
                .value("confidence", NUMBER, mention -> isLinked(mention) ? rounded(mention.confidence()) : null)
                .objects("alternatives", alternative, mention -> ifAny(mention.alternatives()));
    }

    private ObjectShape<Edit> edit() {
        return offsets(new ObjectShape<Edit>(), edit -> new TextRange(edit.start(), edit.end()))
                .value("original", STRING, Edit::original)
                .value("replacement", STRING, Edit::replacement)
                .value("entity", INTEGER, Edit::entity)
                .value("confidence", NUMBER, edit -> rounded(edit.confidence()));
    }

    /** A corpus knows only where its mentions are, so the other fields are left out. */
    private Map<String, Object> corpus(List<Chain> chains) {
        ObjectShape<Markable> mention = quote((Markable markable) -> TextRange.of(markable.span(), words))
                .objects("parts", part(), markable -> parts(markable.span()));
        ObjectShape<Integer> entity = new ObjectShape<Integer>()
                .value("id", INTEGER, index -> index + 1)
                .value(
                        "type",
                        STRING,
                        index -> chains.get(index).mentions().get(0).type())
                .objects("mentions", mention, index -> chains.get(index).mentions());
        List<Integer> indices = IntStream.range(0, chains.size()).boxed().toList();
        return new ObjectShape<Document>()
                .value("id", STRING, Document::id)
                .value("text", STRING, Document::text)
                .objects("turns", turn(), any -> ifAny(document.dialogue()))
                .objects("entities", entity, any -> ifAny(indices))
                .of(document);
    }

    private ObjectShape<Span> part() {
        return offsets(new ObjectShape<>(), part -> TextRange.of(part, words));
    }

    /** The offsets of a stretch of the text, and the text between them. */
    private <T> ObjectShape<T> quote(Function<T, TextRange> range) {
        return offsets(new ObjectShape<>(), range)
                .value("text", STRING, range.andThen(at -> document.text().substring(at.start(), at.end()))::apply);
    }

    private <T> ObjectShape<T> offsets(ObjectShape<T> shape, Function<T, TextRange> range) {
        return shape.value(
                        "start",
                        INTEGER,
                        item -> toCodePoints.applyAsInt(range.apply(item).start()))
                .value(
                        "end",
                        INTEGER,
                        item -> toCodePoints.applyAsInt(range.apply(item).end()));
    }

    private static @Nullable List<Span> parts(Span span) {
        return span.gaps().isEmpty() ? null : span.parts();
    }

    private static boolean isLinked(Mention mention) {
        return mention.antecedent().isPresent();
    }

    private static double rounded(double probability) {
        return Math.round(probability * 1000) / 1000.0;
    }

    private static <T> @Nullable List<T> ifAny(List<T> items) {
        return items.isEmpty() ? null : items;
    }
}
