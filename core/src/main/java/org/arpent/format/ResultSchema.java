package org.arpent.format;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Mention.Alternative;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.json.JsonTurns;
import org.arpent.format.json.OtherFields;
import org.arpent.format.prose.Markup;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriting;
import org.arpent.support.io.CodePoints;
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
    public enum ValueType {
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
    public record Field(String name, ValueType type, boolean list, List<Field> fields) {}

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
        write(resolution, rewriting, out, warning -> {});
    }

    /**
     * The same, with a report of the input's fields that are replaced. The line's own warnings name them too.
     *
     * @param resolution the result that was rewritten
     * @param rewriting what {@link Rewriting#of} made of it
     * @param out where to write; it is neither flushed nor closed
     * @param warnings receives a sentence for each field that is replaced
     * @throws IOException if writing fails
     */
    public static void write(Resolution resolution, Rewriting rewriting, Writer out, Consumer<String> warnings)
            throws IOException {
        Document document = resolution.document();
        ObjectShape<Rewriting> shape = new ObjectShape<Rewriting>()
                .string("id", any -> document.id())
                .string("language", any -> resolution.language())
                .string("text", Rewriting::text)
                .string("original", any -> document.text())
                .objects("edits", new ResultSchema(document, resolution::codePointOffset).edit(), Rewriting::edits);
        // The input's entities and warnings speak of the text as it was, and would mislead beside the new one.
        Set<String> own = Set.of("id", "language", "text", "original", "edits", "entities", "warnings");
        Map<String, Object> values = new LinkedHashMap<>(shape.of(rewriting));
        if (!document.turns().isEmpty()) {
            values.put("turns", JsonTurns.rewritten(document, rewriting));
        }
        writeLine(out, document, own, values, warningsField(resolution, own, values, warnings));
    }

    /** {@return the fields of a piece of a document, in order} */
    public static List<Field> chunkFields() {
        return new ResultSchema(Document.of("", ""), offset -> offset).chunk().fields();
    }

    /**
     * Gives a piece of a document as maps, lists, strings and numbers.
     *
     * @param resolution the result that was cut; offsets count code points of its text
     * @param chunk one of its pieces
     * @return the values of {@link #chunkFields} by name, less a {@code page} or a {@code key} that it lacks
     */
    public static Map<String, Object> values(Resolution resolution, Chunk chunk) {
        return new ResultSchema(resolution.document(), resolution::codePointOffset)
                .chunk()
                .of(chunk);
    }

    /**
     * Writes a piece of a document as a line of JSON, with the other fields of the input's JSON object and any warnings.
     *
     * @param resolution the result that was cut; offsets count code points of its text
     * @param chunk one of its pieces
     * @param out where to write; it is neither flushed nor closed
     * @throws IOException if writing fails
     */
    public static void write(Resolution resolution, Chunk chunk, Writer out) throws IOException {
        write(resolution, chunk, out, warning -> {});
    }

    /**
     * The same, with a report of the input's fields that are replaced. The line's own warnings name them too.
     *
     * @param resolution the result that was cut
     * @param chunk one of its pieces
     * @param out where to write; it is neither flushed nor closed
     * @param warnings receives a sentence for each field that is replaced
     * @throws IOException if writing fails
     */
    public static void write(Resolution resolution, Chunk chunk, Writer out, Consumer<String> warnings)
            throws IOException {
        Map<String, Object> values = values(resolution, chunk);
        Set<String> own = new HashSet<>(values.keySet());
        own.add("warnings");
        Map<String, Object> last = warningsField(resolution, own, values, warnings);
        OtherFields.writeLine(out, resolution.document(), own, values, last);
    }

    static void write(Resolution resolution, Writer out, Consumer<String> losses) throws IOException {
        Map<String, Object> values = values(resolution);
        values.putAll(warningsField(resolution, NAMES, values, losses));
        writeLine(out, resolution.document(), NAMES, values, Map.of());
    }

    /** The result's warnings and one for each field of the input that is replaced; no field if there are none. */
    static Map<String, Object> warningsField(
            Resolution resolution, Set<String> own, Map<String, Object> values, Consumer<String> losses) {
        List<String> warnings = new ArrayList<>(resolution.warnings());
        List<String> replaced = OtherFields.replaced(resolution.document(), own, values);
        replaced.forEach(losses);
        warnings.addAll(replaced);
        return warnings.isEmpty() ? Map.of() : Map.of("warnings", warnings);
    }

    static void write(Annotated annotated, Writer out, Consumer<String> losses) throws IOException {
        Document document = annotated.document();
        Map<String, Object> values =
                new ResultSchema(document, new CodePoints(document.text())::fromUnits).corpus(annotated);
        // Another tool's entities pass through only from a raw text, where the reader has seen that they are not ours.
        Set<String> own = document.sentences().isEmpty()
                ? Set.of("id", "text", "turns")
                : Set.of("id", "text", "turns", "entities");
        OtherFields.replaced(document, own, values).forEach(losses);
        writeLine(out, document, own, values, Map.of());
    }

    /** A text with markup says so, and is thus read the same way again. */
    private static void writeLine(
            Writer out, Document document, Set<String> own, Map<String, Object> values, Map<String, Object> last)
            throws IOException {
        Map<String, Object> all = new LinkedHashMap<>(values);
        Markup.of(document)
                .filter(markup -> markup != Markup.TEXT)
                .ifPresent(markup -> all.put(Markup.KEY, markup.label()));
        OtherFields.writeLine(out, document, own, all, last);
    }

    // A new field goes at the end of its object, since Spark's users may read fields by position.

    private ObjectShape<Resolution> result() {
        return new ObjectShape<Resolution>()
                .string("id", result -> document.id())
                .string("language", Resolution::language)
                .string("text", result -> document.text())
                .objects("turns", turn(), result -> ifAny(document.dialogue()))
                .objects("entities", entity(), Resolution::entities)
                .values("warnings", ValueType.STRING, result -> ifAny(result.warnings()))
                .objects("quotations", quotation(), result -> ifAny(result.quotations()));
    }

    private ObjectShape<Quotation> quotation() {
        return offsets(new ObjectShape<Quotation>(), said -> new OffsetRange(said.start(), said.end()))
                .integer(
                        "speaker",
                        said -> said.speaker().isPresent() ? said.speaker().getAsInt() : null)
                .number("confidence", said -> said.speaker().isPresent() ? rounded(said.confidence()) : null);
    }

    private ObjectShape<Turn> turn() {
        ObjectShape<Turn> shape = new ObjectShape<Turn>().string("speaker", Turn::speaker);
        return offsets(shape, turn -> new OffsetRange(turn.start(), turn.end()));
    }

    private ObjectShape<Entity> entity() {
        return new ObjectShape<Entity>()
                .integer("id", Entity::id)
                .string("name", Entity::name)
                .string("type", Entity::type)
                .objects("mentions", mention(), Entity::mentions)
                .values("aliases", ValueType.STRING, entity -> ifAny(entity.aliases()))
                .values("members", ValueType.INTEGER, entity -> ifAny(entity.members()))
                .string("key", ResultSchema::key);
    }

    private ObjectShape<Mention> mention() {
        ObjectShape<Alternative> alternative = quote(
                        (Alternative other) -> new OffsetRange(other.start(), other.end()), Alternative::text)
                .number("confidence", other -> rounded(other.confidence()));
        return quote((Mention mention) -> new OffsetRange(mention.start(), mention.end()), Mention::text)
                .objects("parts", part(), mention -> parts(mention.span()))
                .integer("sentence", Mention::sentence)
                .string("kind", mention -> mention.kind().name().toLowerCase(Locale.ROOT))
                .integer("antecedent", ResultSchema::antecedent)
                .number("confidence", mention -> antecedent(mention) == null ? null : rounded(mention.confidence()))
                .objects("alternatives", alternative, mention -> ifAny(mention.alternatives()));
    }

    private ObjectShape<Edit> edit() {
        return offsets(new ObjectShape<Edit>(), edit -> new OffsetRange(edit.start(), edit.end()))
                .string("original", Edit::original)
                .string("replacement", Edit::replacement)
                .integer("entity", Edit::entity)
                .number("confidence", edit -> rounded(edit.confidence()));
    }

    private ObjectShape<Chunk> chunk() {
        ObjectShape<Chunk> shape = new ObjectShape<Chunk>().string("document", any -> document.id());
        ObjectShape<Map.Entry<Entity, Double>> entity = new ObjectShape<Map.Entry<Entity, Double>>()
                .integer("id", found -> found.getKey().id())
                .string("name", found -> found.getKey().name())
                .string("type", found -> found.getKey().type())
                .string("key", found -> key(found.getKey()))
                .number("confidence", found -> rounded(found.getValue()));
        return offsets(shape, chunk -> new OffsetRange(chunk.start(), chunk.end()))
                .string("text", Chunk::text)
                .string("original", Chunk::original)
                .objects("edits", edit(), Chunk::edits)
                .objects(
                        "entities",
                        entity,
                        chunk -> chunk.entities().stream()
                                .map(each -> Map.entry(each, chunk.confidence(each)))
                                .toList())
                .string("context", Chunk::context)
                .string("title", Chunk::title)
                .values("headings", ValueType.STRING, Chunk::headings)
                .integer(
                        "page", chunk -> chunk.page().isPresent() ? chunk.page().getAsInt() : null);
    }

    /** A corpus knows only where its mentions are, so the other fields are left out. */
    private Map<String, Object> corpus(Annotated annotated) {
        List<Chain> chains = annotated.chains();
        Map<String, List<String>> members = annotated.members();
        Map<String, Integer> ids = new HashMap<>();
        IntStream.range(0, chains.size())
                .forEach(index -> ids.put(chains.get(index).id(), index + 1));
        Function<Markable, OffsetRange> range = markable -> OffsetRange.of(markable.span(), words);
        ObjectShape<Markable> mention = quote(
                        range, range.andThen(at -> document.text().substring(at.start(), at.end())))
                .objects("parts", part(), markable -> parts(markable.span()));
        ObjectShape<Integer> entity = new ObjectShape<Integer>()
                .integer("id", index -> index + 1)
                .string("type", index -> chains.get(index).mentions().get(0).type())
                .objects("mentions", mention, index -> chains.get(index).mentions())
                .values(
                        "members",
                        ValueType.INTEGER,
                        index -> ifAny(members.getOrDefault(chains.get(index).id(), List.of()).stream()
                                .map(ids::get)
                                .toList()));
        List<Integer> indices = IntStream.range(0, chains.size()).boxed().toList();
        return new ObjectShape<Document>()
                .string("id", Document::id)
                .string("text", Document::text)
                .objects("turns", turn(), any -> ifAny(document.dialogue()))
                .objects("entities", entity, any -> ifAny(indices))
                .of(document);
    }

    private ObjectShape<Span> part() {
        return offsets(new ObjectShape<>(), part -> OffsetRange.of(part, words));
    }

    /** The offsets of a stretch of the text, and its words. */
    private <T> ObjectShape<T> quote(Function<T, OffsetRange> range, Function<T, String> text) {
        return offsets(new ObjectShape<>(), range).string("text", text::apply);
    }

    private <T> ObjectShape<T> offsets(ObjectShape<T> shape, Function<T, OffsetRange> range) {
        return shape.integer(
                        "start",
                        item -> toCodePoints.applyAsInt(range.apply(item).start()))
                .integer(
                        "end", item -> toCodePoints.applyAsInt(range.apply(item).end()));
    }

    private static @Nullable List<Span> parts(Span span) {
        return span.gaps().isEmpty() ? null : span.parts();
    }

    private static @Nullable String key(Entity entity) {
        return entity.key().isEmpty() ? null : entity.key();
    }

    private static @Nullable Integer antecedent(Mention mention) {
        return mention.antecedent().isPresent() ? mention.antecedent().getAsInt() : null;
    }

    static double rounded(double probability) {
        return Math.round(probability * 1000) / 1000.0;
    }

    static <T> @Nullable List<T> ifAny(List<T> items) {
        return items.isEmpty() ? null : items;
    }
}
