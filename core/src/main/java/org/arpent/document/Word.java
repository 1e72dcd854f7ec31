package org.arpent.document;

/**
 * A syntactic word or an empty node, with the columns of CoNLL-U. An annotation that is absent is the empty string.
 *
 * @param form the word as it is written
 * @param start where the word begins in the document's text, in UTF-16 units. The words of a multiword token take their
 *     own letters when they spell it out (do + n't), and each the whole token when they do not (de + le)
 * @param end where it ends, exclusive; equal to {@code start} for an empty node
 * @param empty whether this is an empty node, such as a dropped subject
 * @param lemma its dictionary form
 * @param upos its universal part of speech, such as {@code NOUN}
 * @param xpos its part of speech in the corpus's own tag set, such as {@code NNS}
 * @param feats its morphological features, such as {@code Gender=Fem|Number=Sing}
 * @param head the index of its governor in {@link Sentence#words()}, {@link #ROOT} or {@link #UNATTACHED}
 * @param deprel its relation to its governor, such as {@code nsubj}
 * @param deps the enhanced dependencies as written, in CoNLL-U's own numbering
 * @param name the named-entity tag that the input gave, in BIO form: {@code B-PERSON}, {@code I-PERSON} or {@code O}
 * @param misc what else the input held, to be written back. It may hold gold annotation, so the resolver never reads it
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

    /**
     * Makes a word with no annotation.
     *
     * @param form the word as it is written
     * @param start where it begins in the document's text, in UTF-16 units
     * @param end where it ends, exclusive
     * @return the word
     */
    public static Word of(String form, int start, int end) {
        return new Word(form, start, end, false, "", "", "", "", UNATTACHED, "", "", "", "");
    }

    /**
     * Replaces the lemma, tags and features.
     *
     * @param lemma the dictionary form
     * @param upos the universal part of speech
     * @param xpos the part of speech in the corpus's own tag set
     * @param feats the morphological features
     * @return a copy with these values
     */
    public Word withMorphology(String lemma, String upos, String xpos, String feats) {
        return new Word(form, start, end, empty, lemma, upos, xpos, feats, head, deprel, deps, name, misc);
    }

    /**
     * Attaches the word in the dependency tree.
     *
     * @param head the index of its governor in {@link Sentence#words()}, or {@link #ROOT}
     * @param deprel its relation to the governor
     * @return a copy with these values
     */
    public Word withDependency(int head, String deprel) {
        return new Word(form, start, end, empty, lemma, upos, xpos, feats, head, deprel, deps, name, misc);
    }

    /**
     * Replaces the named-entity tag.
     *
     * @param name the tag in BIO form, such as {@code B-PERSON}
     * @return a copy with this tag
     */
    public Word withName(String name) {
        return new Word(form, start, end, empty, lemma, upos, xpos, feats, head, deprel, deps, name, misc);
    }

    /**
     * {@return a copy without lemma, tags, features, name or dependencies} An empty node keeps them, since no model
     * predicts them for it.
     */
    public Word withoutSyntax() {
        return empty ? this : new Word(form, start, end, false, "", "", "", "", UNATTACHED, "", "", "", misc);
    }

    /**
     * Looks up a morphological feature.
     *
     * @param key its name, such as {@code Number}
     * @return its value, such as {@code Plur}, or the empty string
     */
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
