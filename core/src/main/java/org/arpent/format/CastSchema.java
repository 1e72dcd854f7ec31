package org.arpent.format;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.arpent.Resolution;
import org.arpent.cast.Cast;
import org.arpent.cast.CastMember;
import org.arpent.cast.Speech;
import org.arpent.document.Chapter;
import org.arpent.format.ResultSchema.ValueType;
import org.arpent.format.json.OtherFields;

/**
 * The fields of a {@link Cast} as other programs see it. As in {@link ResultSchema}, offsets count code points, and later
 * releases may add fields.
 *
 * <pre>{@code
 * CastSchema.write(resolution, Cast.of(resolution), out, System.err::println);
 * }</pre>
 */
public final class CastSchema {
    /** The input's fields of these names are not passed on, since they would speak of another result. */
    private static final Set<String> OWN = Set.of(
            "id", "language", "characters", "narrator", "ties", "chapters", "warnings", "entities", "quotations");

    private CastSchema() {}

    /**
     * Gives a cast as maps, lists, strings and numbers.
     *
     * @param resolution the result that the cast was found in
     * @param cast its cast
     * @return the fields of its JSON by name. {@code narrator}, {@code chapters}, {@code quotations} and {@code warnings} are left out if there is none
     */
    public static Map<String, Object> values(Resolution resolution, Cast cast) {
        ObjectShape<Cast.Tie> tie = new ObjectShape<Cast.Tie>()
                .integer("source", Cast.Tie::source)
                .integer("target", Cast.Tie::target)
                .integer("paragraphs", Cast.Tie::paragraphs)
                .integer("exchanges", Cast.Tie::exchanges);
        List<String> warnings = resolution.warnings();
        return new ObjectShape<Cast>()
                .string("id", any -> resolution.document().id())
                .string("language", any -> resolution.language())
                .objects("characters", character(resolution), Cast::characters)
                .integer("narrator", any -> cast.narrator().map(CastMember::id).orElse(null))
                .objects("ties", tie, Cast::ties)
                .objects("chapters", chapter(resolution), any -> ResultSchema.ifAny(cast.chapters()))
                .objects("quotations", quotation(resolution), any -> ResultSchema.ifAny(cast.quotations()))
                .values("warnings", ValueType.STRING, any -> warnings.isEmpty() ? null : warnings)
                .of(cast);
    }

    /**
     * Writes a cast as a line of JSON, with the other fields of the input's JSON object.
     *
     * @param resolution the result that the cast was found in
     * @param cast its cast
     * @param out where to write; it is neither flushed nor closed
     * @param warnings receives a sentence for each field of the input that is replaced; the line's own warnings name them too
     * @throws IOException if writing fails
     */
    public static void write(Resolution resolution, Cast cast, Writer out, Consumer<String> warnings)
            throws IOException {
        Map<String, Object> values = values(resolution, cast);
        values.putAll(ResultSchema.warningsField(resolution, OWN, values, warnings));
        OtherFields.writeLine(out, resolution.document(), OWN, values, Map.of());
    }

    private static ObjectShape<Chapter> chapter(Resolution resolution) {
        return new ObjectShape<Chapter>()
                .string("part", Chapter::part)
                .string("title", Chapter::title)
                .integer("start", chapter -> resolution.codePointOffset(chapter.start()))
                .integer("end", chapter -> resolution.codePointOffset(chapter.end()));
    }

    private static ObjectShape<Speech> quotation(Resolution resolution) {
        return new ObjectShape<Speech>()
                .integer("start", said -> resolution.codePointOffset(said.start()))
                .integer("end", said -> resolution.codePointOffset(said.end()))
                .integer("line", Speech::line)
                .string("chapter", Speech::chapter)
                .string("speaker", Speech::speaker)
                .integer(
                        "character",
                        said -> said.character().isPresent() ? said.character().getAsInt() : null)
                .number("confidence", said -> said.speaker().isEmpty() ? null : ResultSchema.rounded(said.confidence()))
                .string("text", Speech::text);
    }

    private static ObjectShape<CastMember> character(Resolution resolution) {
        ObjectShape<CastMember> first = new ObjectShape<CastMember>()
                .integer("start", who -> resolution.codePointOffset(who.first().start()))
                .integer("end", who -> resolution.codePointOffset(who.first().end()))
                .integer("line", CastMember::firstLine)
                .string("words", CastMember::firstWords);
        return new ObjectShape<CastMember>()
                .integer("id", CastMember::id)
                .string("name", CastMember::name)
                .values("aliases", ValueType.STRING, CastMember::aliases)
                .string("type", CastMember::type)
                .string("gender", CastMember::gender)
                .integer("mentions", who -> who.mentions().size())
                .integer("quotations", CastMember::quotations)
                .object("first", first)
                .values("presence", ValueType.INTEGER, CastMember::presence);
    }
}
