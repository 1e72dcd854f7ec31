package org.arpent;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.resolution.Analysis;
import org.arpent.support.io.CodePoints;
import org.jspecify.annotations.Nullable;

/**
 * The result of resolving one document: its entities, each with its mentions. No mention belongs to two entities. An
 * immutable value.
 *
 * <pre>{@code
 * Resolution result = resolver.resolve("Lea waved. She left.");
 * result.warnings().forEach(System.err::println);
 * Entity lea = result.entities().get(0);
 * }</pre>
 */
public final class Resolution extends Value<Resolution.Values> {
    record Values(
            Document document,
            String language,
            List<Entity> entities,
            List<String> warnings,
            List<Quotation> quotations,
            List<String> absentNames) {
        Values {
            entities = List.copyOf(entities);
            warnings = List.copyOf(warnings);
            quotations = List.copyOf(quotations);
        }
    }

    private final CodePoints points;

    /** No part of the value. Only a result that a test has made by hand has none. */
    private final @Nullable Analysis analysis;

    Resolution(Values values) {
        this(values, null);
    }

    Resolution(Values values, @Nullable Analysis analysis) {
        super(values);
        this.analysis = analysis;
        points = new CodePoints(values.document().text());
    }

    Resolution(Document document, String language, List<Entity> entities, List<String> warnings) {
        this(new Values(document, language, entities, warnings, List.of(), List.of()));
    }

    /** {@return the input, with the sentences, words, tags and trees that it lacked filled in} */
    public Document document() {
        return values.document();
    }

    /** {@return the code of the model's language, such as {@code en}} */
    public String language() {
        return values.language();
    }

    /** {@return the entities, in the order of their first mentions} */
    public List<Entity> entities() {
        return values.entities();
    }

    /** {@return the direct speech, in the order of the text} */
    public List<Quotation> quotations() {
        return values.quotations();
    }

    /** {@return the names and aliases given to {@link Resolver#withEntities} that this document uses} */
    public Set<String> foundNames() {
        return analysis().listedNames();
    }

    /** {@return the names and aliases given to {@link Resolver#withEntities} that this document never uses} */
    public List<String> absentNames() {
        return values.absentNames();
    }

    /** {@return messages about what may have harmed this result, such as a text that is not in the model's language} */
    public List<String> warnings() {
        return values.warnings();
    }

    /**
     * Converts an offset for a program that counts code points, as Python does. An emoji is one code point, but two of
     * the UTF-16 units that Java counts.
     *
     * @param offset an offset into the document's text in UTF-16 units, such as {@link Mention#start}
     * @return the same place in code points
     */
    public int codePointOffset(int offset) {
        return points.fromUnits(offset);
    }

    /**
     * Replaces the warnings, for example to add those that came from reading the document.
     *
     * @param warnings the whole new list
     * @return a copy of this result with those warnings
     */
    public Resolution withWarnings(List<String> warnings) {
        return new Resolution(
                new Values(document(), language(), entities(), warnings, quotations(), absentNames()), analysis);
    }

    /**
     * For Arpent's own packages, and no part of the API.
     *
     * @return what the resolver found out on its way to this result
     */
    @SuppressWarnings("exports")
    public Analysis analysis() {
        return Objects.requireNonNull(analysis, "no resolver made this result");
    }

    /** {@return this result as an annotated document, the form that scoring and training take} */
    public Annotated annotated() {
        Map<String, List<String>> members = new HashMap<>();
        entities()
                .forEach(entity -> members.put(
                        chainId(entity.id()),
                        entity.members().stream().map(Resolution::chainId).toList()));
        return new Annotated(
                        document(), entities().stream().map(Resolution::chain).toList())
                .withMembers(members);
    }

    private static String chainId(int entity) {
        return "e" + entity;
    }

    private static Chain chain(Entity entity) {
        List<Markable> mentions = entity.mentions().stream()
                .map(mention -> Markable.of(mention.span(), mention.head(), entity.type()))
                .toList();
        return new Chain(chainId(entity.id()), mentions);
    }
}
