package org.arpent.document;

import java.util.List;

/**
 * The mentions of one entity, as a corpus marks them.
 *
 * @param id the entity's id in its file
 * @param mentions its mentions in text order; a span may occur twice
 */
public record Chain(String id, List<Markable> mentions) {
    public Chain {
        mentions = List.copyOf(mentions);
    }
}
