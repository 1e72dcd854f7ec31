package org.arpent.analysis;

import java.util.Arrays;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordClusters;

/** The {@link WordClusters} of a text's content words. A position outside the text is an unknown word. */
public final class Likeness {
    /** The cluster of a word that is not listed, and its distance from any other. */
    public static final int UNKNOWN = -1;

    private final WordClusters clusters;
    private final int[] rows;

    Likeness(Parse parse, WordClusters clusters) {
        this.clusters = clusters;
        rows = new int[clusters.isEmpty() ? 0 : parse.size()];
        Arrays.setAll(rows, word -> parse.tag(word).isContent() ? find(parse, word) : UNKNOWN);
    }

    /** A name is looked up as one first. So is any other word with a capital last, in case the tagger erred. */
    private int find(Parse parse, int word) {
        boolean name = parse.tag(word) == Tag.PROPN;
        int row = clusters.find(name ? parse.form(word) : parse.lemma(word), name);
        if (row < 0) {
            row = clusters.find(parse.form(word), false);
        }
        return row < 0 && !name && parse.isCapitalised(word) ? clusters.find(parse.form(word), true) : row;
    }

    /** Whether the model has clusters at all. One without them has not learned the features that need them. */
    public boolean isAvailable() {
        return !clusters.isEmpty();
    }

    private int row(int word) {
        return word < 0 || word >= rows.length ? UNKNOWN : rows[word];
    }

    public int broad(int word) {
        return row(word) < 0 ? UNKNOWN : clusters.broad(rows[word]);
    }

    public int fine(int word) {
        return row(word) < 0 ? UNKNOWN : clusters.fine(rows[word]);
    }

    /** 0 for an unknown word. */
    public long signature(int word) {
        return row(word) < 0 ? 0 : clusters.signature(rows[word]);
    }

    /** In how many of 64 directions two words differ. Unrelated words differ in about half. */
    public int distance(int a, int b) {
        return row(a) < 0 || row(b) < 0
                ? UNKNOWN
                : Long.bitCount(clusters.signature(rows[a]) ^ clusters.signature(rows[b]));
    }
}
