package org.arpent.document;

import java.util.List;

/** The mentions of one entity in text order, under the id that their file gives it. A span may repeat. */
public record Chain(String id, List<Markable> mentions) {
    public Chain {
        mentions = List.copyOf(mentions);
    }
}
