package org.arpent;

import java.util.List;
import java.util.OptionalInt;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.link.Calibration;

/** Results made without a model, for the tests of other packages. */
public final class Made {
    private Made() {}

    public static Mention mention(
            int start,
            int end,
            String text,
            int sentence,
            Mention.Kind kind,
            Span span,
            int head,
            OptionalInt antecedent,
            double confidence,
            List<Mention.Alternative> alternatives) {
        return new Mention(new Mention.Values(
                start, end, text, sentence, kind, span, head, antecedent, confidence, alternatives, Reasons.NONE));
    }

    public static Entity entity(int id, String name, String type, List<Mention> mentions) {
        return new Entity(new Entity.Values(id, name, type, mentions, List.of(), "", List.of(), ""));
    }

    public static Entity plural(int id, String type, List<Mention> mentions, List<Integer> members) {
        return new Entity(new Entity.Values(id, "", type, mentions, List.of(), "", members, ""));
    }

    /** The result of these links, with the probabilities of names as the links alone give them. */
    public static Resolution resolution(Document document, String language, EntityFinder.Found found) {
        return new EntityBuilder(document, Prose.of(document), found, found.outcome(), Calibration.NONE)
                .resolution(language, List.of(), Analysis.UNCORRECTED);
    }

    public static Resolution resolution(
            Document document, String language, List<Entity> entities, List<String> warnings) {
        return new Resolution(document, language, entities, warnings);
    }
}
