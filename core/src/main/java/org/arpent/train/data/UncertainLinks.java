package org.arpent.train.data;

import java.util.Map;
import org.arpent.document.Markable;

/** Marks the mentions of a model-labelled document whose link, or lack of one, that model was not sure of. */
public final class UncertainLinks {
    private static final String KEY = "doubtful";

    private UncertainLinks() {}

    /** The ranker does not learn where such a mention links, but may learn to link others to it. */
    public static Markable marked(Markable mention) {
        return new Markable(mention.span(), mention.head(), mention.type(), Map.of(KEY, "yes"), mention.line());
    }

    static boolean isMarked(Markable mention) {
        return mention.attributes().containsKey(KEY);
    }
}
