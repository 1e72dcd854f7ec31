package org.arpent;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;

/** Who is who in one document. No span belongs to two entities. An immutable value. */
public final class Resolution {
    private record Values(Document document, String language, List<Entity> entities, List<String> warnings) {}

    private final Values values;

    Resolution(Document document, String language, List<Entity> entities, List<String> warnings) {
        values = new Values(document, language, List.copyOf(entities), List.copyOf(warnings));
    }

    /** The input, with the layers that it lacked filled in. */
    public Document document() {
        return values.document();
    }

    /** The code of the model's language. */
    public String language() {
        return values.language();
    }

    /** In the order of their first mentions. */
    public List<Entity> entities() {
        return values.entities();
    }

    /** What the user should know about this result, as sentences. */
    public List<String> warnings() {
        return values.warnings();
    }

    /** This result with other warnings, such as its own joined to those of its reader. */
    public Resolution withWarnings(List<String> warnings) {
        return new Resolution(document(), language(), entities(), warnings);
    }

    /** This result as corpus annotation, to be scored or written. */
    public Annotated annotated() {
        return new Annotated(
                document(), entities().stream().map(Resolution::chain).toList());
    }

    private static Chain chain(Entity entity) {
        List<Markable> mentions = entity.mentions().stream()
                .map(mention -> Markable.of(mention.span(), mention.head(), entity.type()))
                .toList();
        return new Chain("e" + entity.id(), mentions);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Resolution that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "Resolution");
    }
}
