package org.arpent.document;

/**
 * A syntactic word or an empty node, with the columns of CoNLL-U. A layer that is absent is the empty string.
 *
 * @param start where the word begins in the document's text, in UTF-16 units. The words of a multiword token take
 *     their own letters when they spell it out (do + n't), and each the whole token when they do not (de + le)
 * @param end where it ends; equal to {@code start} for an empty node
 * @param empty whether this is an empty node, such as a dropped subject
 * @param head the index of its governor in {@link Sentence#words()}, {@link #ROOT} or {@link #UNATTACHED}
 * @param deps the enhanced dependencies as written, in CoNLL-U's own numbering
 * @param name the named-entity tag that the input gave, in BIO form: {@code B-PERSON}, {@code I-PERSON} or {@code O}
 * @param misc what the input held besides, to be written back. It can give the answer away, so no feature reads it
 */
public record Word(
        String form,
        int start,
        int end,
        boolean empty,
        String lemma,
        String upos,
        String xpos,
        String feats,
        int head,
        String deprel,
        String deps,
        String name,
        String misc) {
    /** The head of the word that governs its sentence. */
    public static final int ROOT = -1;

    /** The head of a word that has not been parsed. */
    public static final int UNATTACHED = -2;

    /** A word with no annotation. */
    public static Word of(String form, int start, int end) {
        return new Word(form, start, end, false, "", "", "", "", UNATTACHED, "", "", "", "");
    }

    /** This word with these four layers. */
    public Word withMorphology(String lemma, String upos, String xpos, String feats) {
        return new Word(form, start, end, empty, lemma, upos, xpos, feats, head, deprel, deps, name, misc);
    }

    /** This word under a governor, given as an index into its sentence's words. */
    public Word withDependency(int head, String deprel) {
        return new Word(form, start, end, empty, lemma, upos, xpos, feats, head, deprel, deps, name, misc);
    }

    /** This word with a named-entity tag in BIO form. */
    public Word withName(String name) {
        return new Word(form, start, end, empty, lemma, upos, xpos, feats, head, deprel, deps, name, misc);
    }

    /** This word without the layers that a model can predict. An empty node keeps them: none predicts its own. */
    public Word withoutSyntax() {
        return empty ? this : new Word(form, start, end, false, "", "", "", "", UNATTACHED, "", "", "", misc);
    }

    /** The value of a morphological feature, such as {@code Plur} for {@code Number}, or the empty string. */
    public String feature(String key) {
        for (int at = 0; at < feats.length(); ) {
            int bar = feats.indexOf('|', at);
            int stop = bar < 0 ? feats.length() : bar;
            if (feats.startsWith(key, at) && feats.startsWith("=", at + key.length())) {
                return feats.substring(at + key.length() + 1, stop);
            }
            at = stop + 1;
        }
        return "";
    }
}
