package org.arpent.resolution.mention.detect;

import java.util.Arrays;
import org.arpent.analysis.evidence.WordVector;
import org.arpent.analysis.tree.Parse;

/**
 * The outputs of the detector's network for a run of words, or the loss's gradient at them. A word has a score for
 * heading a mention and one for heading a coordination, a query for each boundary of each, keys that answer the queries
 * of other words, and a score for each entity type. A boundary's score is query · (key of the word inside + key of the
 * word outside).
 *
 * @param start the position of the first word
 */
public record WordScores(int start, float[][] rows) {
    private static final int KEY = 32;
    private static final int QUERIES = 2;
    private static final int KEYS = QUERIES + 4 * KEY;
    private static final int TYPES = KEYS + 4 * KEY;
    private static final float KEY_SCALE = 0.25f;

    /** The number of outputs for each word. */
    public static int size(int types) {
        return TYPES + types;
    }

    /** The network's input for a word: its vector, then its part of speech and its relation. */
    public static float[] input(Parse parse, int word, WordVector vector) {
        float[] input = vector.input(SYNTAX);
        input[input.length - SYNTAX + parse.tag(word).ordinal()] = 2;
        input[input.length - 1 - parse.relation(word).ordinal()] = 2;
        return input;
    }

    /** How many inputs follow the vector. Model files depend on it, so there is room for more tags and relations. */
    public static final int SYNTAX = 64;

    public boolean holds(int word) {
        return word >= start && word < start + rows.length;
    }

    public float head(int word, boolean coordination) {
        return rows[word - start][coordination ? 1 : 0];
    }

    public void addToHead(int word, boolean coordination, float amount) {
        rows[word - start][coordination ? 1 : 0] += amount;
    }

    public float[] types(int word) {
        return Arrays.copyOfRange(rows[word - start], TYPES, rows[word - start].length);
    }

    public void addToType(int word, int type, float amount) {
        rows[word - start][TYPES + type] += amount;
    }

    /** How well a word fits as the outermost of the head's mention. */
    public float boundary(Parse parse, int head, boolean coordination, Boundary side, int word) {
        float[] query = rows[head - start];
        int from = query(coordination, side);
        float score = 0;
        for (int outside = 0; outside < parts(parse, side, word); outside++) {
            float[] key = rows[(outside == 0 ? word : side.beyond(word)) - start];
            int at = key(side, outside);
            for (int k = 0; k < KEY; k++) {
                score += query[from + k] * key[at + k];
            }
        }
        return KEY_SCALE * score;
    }

    /** Adds to the gradient what follows from the loss's slope at that score. */
    public void propagate(
            Parse parse, int head, boolean coordination, Boundary side, int word, float slope, WordScores gradient) {
        int from = query(coordination, side);
        for (int outside = 0; outside < parts(parse, side, word); outside++) {
            int row = (outside == 0 ? word : side.beyond(word)) - start;
            int at = key(side, outside);
            for (int k = 0; k < KEY; k++) {
                gradient.rows[head - start][from + k] += KEY_SCALE * slope * rows[row][at + k];
                gradient.rows[row][at + k] += KEY_SCALE * slope * rows[head - start][from + k];
            }
        }
    }

    /** At the edge of a sentence there is no word outside. */
    private int parts(Parse parse, Boundary side, int word) {
        int outer = side.beyond(word);
        return holds(outer) && parse.sentence(outer) == parse.sentence(word) ? 2 : 1;
    }

    private static int query(boolean coordination, Boundary side) {
        return QUERIES + KEY * (2 * side.ordinal() + (coordination ? 1 : 0));
    }

    private static int key(Boundary side, int outside) {
        return KEYS + KEY * (2 * side.ordinal() + outside);
    }
}
