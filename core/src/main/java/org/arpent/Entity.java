package org.arpent;

import java.util.List;

/**
 * One thing that a text speaks of.
 *
 * @param id counts from 1, in the order of first mentions
 * @param name its most telling mention: a name if it has one, else a noun phrase, else a pronoun
 * @param type such as {@code person} or {@code place}; the empty string when the model knows no types
 * @param mentions in text order
 */
public record Entity(int id, String name, String type, List<Mention> mentions) {
    public Entity {
        mentions = List.copyOf(mentions);
    }
}
