package org.arpent;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;

/**
 * Who is who in one document. No span belongs to two entities.
 *
 * @param document the input, with the layers that it lacked filled in
 * @param language the code of the model's language
 * @param warnings what the user should know about this result
 */
public record Resolution(Document document, String language, List<Entity> entities, List<String> warnings) {
    public Resolution {
        entities = List.copyOf(entities);
        warnings = List.copyOf(warnings);
    }

    /** This result as corpus annotation, to be scored or written. */
    public Annotated annotated() {
        return new Annotated(document, entities.stream().map(Resolution::chain).toList());
    }

    private static Chain chain(Entity entity) {
        List<Markable> mentions = entity.mentions().stream()
                .map(mention -> Markable.of(mention.span(), mention.head(), entity.type()))
                .toList();
        return new Chain("e" + entity.id(), mentions);
    }
}
