package org.arpent.resolution.name;

import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import org.arpent.resolution.mention.EntityType;

/** What the documents of a collection say of one name: which have it, how often, and with which type and gender. */
final class Tally {
    private static final EntityType[] TYPES = EntityType.values();

    private int[] documents = new int[1];
    private int size;
    private long mentions;
    private final int[] types = new int[TYPES.length];
    private int feminine;
    private int masculine;
    private boolean inDictionary;

    /** Takes the uses in one more document, or more in the last one. */
    void add(int document, int count, DocumentNames.Group group) {
        addDocument(document);
        mentions += count;
        inDictionary |= !group.guessed();
        types[EntityType.ofLabel(group.type()).ordinal()]++;
        feminine += group.gender().equals("feminine") ? 1 : 0;
        masculine += group.gender().equals("masculine") ? 1 : 0;
    }

    private void addDocument(int document) {
        if (size == 0 || documents[size - 1] != document) {
            documents = size < documents.length ? documents : Arrays.copyOf(documents, 2 * size);
            documents[size++] = document;
        }
    }

    /** All that some tallies say, with each document once. */
    static Tally sum(Collection<Tally> tallies) {
        if (tallies.size() == 1) {
            return tallies.iterator().next();
        }
        Tally sum = new Tally();
        tallies.stream()
                .flatMapToInt(tally -> Arrays.stream(tally.documents, 0, tally.size))
                .sorted()
                .forEach(sum::addDocument);
        for (Tally tally : tallies) {
            sum.mentions += tally.mentions;
            sum.inDictionary |= tally.inDictionary;
            sum.feminine += tally.feminine;
            sum.masculine += tally.masculine;
            Arrays.setAll(sum.types, type -> sum.types[type] + tally.types[type]);
        }
        return sum;
    }

    int documents() {
        return size;
    }

    long mentions() {
        return mentions;
    }

    /** Whether its type rests only on the words around it, in one or two documents. */
    boolean hasGuessedType() {
        return !inDictionary && size <= 2;
    }

    /** The type that most documents give, of those that give one. */
    EntityType type() {
        int best = 0;
        for (int type = 1; type < types.length; type++) {
            best = types[type] > (best == 0 ? 0 : types[best]) ? type : best;
        }
        return TYPES[best];
    }

    /** Whether more than half of the documents that give a type give that one. */
    boolean hasSureType() {
        return 2 * types[type().ordinal()] > IntStream.of(types).skip(1).sum();
    }

    /** The gender of more than two in three of the documents that give one, or the empty string. */
    String gender() {
        return feminine > 2 * masculine ? "feminine" : masculine > 2 * feminine ? "masculine" : "";
    }
}
