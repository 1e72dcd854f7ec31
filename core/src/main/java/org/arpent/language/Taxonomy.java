package org.arpent.language;

import java.util.Arrays;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * WordNet's nouns as a tree: each synset under its first hypernym. Synsets are numbered in preorder, so that those
 * below one form a range and a test of hypernymy is two comparisons.
 */
public final class Taxonomy {
    public static final Taxonomy EMPTY = new Taxonomy(new int[0], new int[0]);

    private final int[] depths;
    private final int[] supersenses;
    private final int[] parents;
    private final int[] ends;

    /** The depth, from 0, and the lexicographer file of each synset, in preorder. */
    public Taxonomy(int[] depths, int[] supersenses) {
        this.depths = depths.clone();
        this.supersenses = supersenses.clone();
        parents = new int[depths.length];
        ends = new int[depths.length];
        Arrays.fill(ends, depths.length);
        for (int synset = 0; synset < depths.length; synset++) {
            int parent = synset - 1;
            for (; parent >= 0 && depths[parent] >= depths[synset]; parent = parents[parent]) {
                ends[parent] = synset;
            }
            parents[synset] = parent;
        }
    }

    public int size() {
        return depths.length;
    }

    /** The number of WordNet's lexicographer file, such as 18 for {@code noun.person}. */
    public int supersense(int synset) {
        return supersenses[synset];
    }

    /** The synset's hypernym, or -1. */
    public int parent(int synset) {
        return parents[synset];
    }

    public boolean isBelow(int synset, int hypernym) {
        return hypernym < synset && synset < ends[hypernym];
    }

    /** The most specific class of the synset that has at least so many members: a word class of even grain. */
    public int classOf(int synset, int members) {
        int ancestor = synset;
        while (parents[ancestor] >= 0 && ends[ancestor] - ancestor < members) {
            ancestor = parents[ancestor];
        }
        return ancestor;
    }

    byte[] toBytes() {
        ByteWriter out = new ByteWriter();
        out.number(depths.length);
        Arrays.stream(depths).forEach(out::number);
        Arrays.stream(supersenses).forEach(out::number);
        return out.toBytes();
    }

    static Taxonomy read(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        int size = in.count();
        return new Taxonomy(in.numbers(size), in.numbers(size));
    }
}
