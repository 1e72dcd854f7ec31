package org.arpent;

import java.util.List;
import java.util.OptionalInt;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.document.Turn;

/** Results made without a model, to test how they are shown. */
public final class Results {
    public static final String TEXT = "Lea sold her kayak.\r\nShe wrote </div><script>1</script>\033[2J";

    private Results() {}

    /** With a nested mention, a singleton, a speaker, and text that looks like markup. */
    public static Resolution story() {
        Reasons reasons =
                new Reasons(List.of("right-type = pronoun"), List.of(new Reasons.Feature("same \"gender\" <b>", 1.25)));
        Mention she = new Mention(new Mention.Values(
                21,
                24,
                "She",
                1,
                Mention.Kind.PRONOUN,
                Span.of(5, 6),
                5,
                OptionalInt.of(1),
                0.9,
                List.of(new Mention.Alternative(9, 18, "her kayak", 0.04)),
                reasons));
        List<Entity> entities = List.of(
                entity(1, "Lea", "person", List.of(mention(0, 3), mention(9, 12), she)),
                entity(2, "her kayak", "object", List.of(mention(9, 18))));
        return new Resolution(
                new Document("<i>story", TEXT, "", List.of(new Turn("Jo <Ann>", 0, TEXT.length())), List.of()),
                "en",
                entities,
                List.of());
    }

    public static Resolution crossing() {
        List<Entity> entities =
                List.of(entity(1, "a", "", List.of(mention(0, 8))), entity(2, "b", "", List.of(mention(4, 12))));
        return new Resolution(Document.of("d", TEXT.substring(0, 12)), "en", entities, List.of());
    }

    /** An entity whose label is only one of its names. */
    public static Resolution twoNames() {
        String text = "Galois wrote. Évariste\nd’Œuvre slept.";
        List<Mention> mentions = List.of(mention(text, 0, 6), mention(text, 14, 30));
        return new Resolution(Document.of("d", text), "en", List.of(entity(1, "Galois", "", mentions)), List.of());
    }

    private static Entity entity(int id, String name, String type, List<Mention> mentions) {
        return new Entity(new Entity.Values(id, name, type, mentions, List.of(), "", List.of(), ""));
    }

    private static Mention mention(int start, int end) {
        return mention(TEXT, start, end);
    }

    private static Mention mention(String text, int start, int end) {
        return new Mention(new Mention.Values(
                start,
                end,
                text.substring(start, end),
                0,
                Mention.Kind.NOMINAL,
                Span.of(start, end),
                start,
                OptionalInt.empty(),
                0.5,
                List.of(),
                Reasons.NONE));
    }
}
