package org.arpent.document;

import java.util.List;

/**
 * A sentence of a document.
 *
 * @param words its words in order, with any empty nodes in place
 * @param multiwordTokens the written tokens that stand for several of its words
 * @param speaker who says it, or the empty string
 * @param startsParagraph whether a paragraph is known to begin here
 * @param brackets each word's piece of the constituency tree, as in CoNLL-2012; empty if there is no such tree
 * @param comments the input's comment lines, to be written back. They may hold gold annotation, so the resolver never
 *     reads them
 */
public record Sentence(
        List<Word> words,
        List<MultiwordToken> multiwordTokens,
        String speaker,
        boolean startsParagraph,
        List<String> brackets,
        List<String> comments) {
    public Sentence {
        words = List.copyOf(words);
        multiwordTokens = List.copyOf(multiwordTokens);
        brackets = List.copyOf(brackets);
        comments = List.copyOf(comments);
    }

    /**
     * Makes a sentence with no constituency tree and no comments.
     *
     * @param words its words
     * @param tokens its multiword tokens, if any
     * @param speaker who says it, or the empty string
     * @param startsParagraph whether a paragraph begins here
     * @return the sentence
     */
    public static Sentence of(List<Word> words, List<MultiwordToken> tokens, String speaker, boolean startsParagraph) {
        return new Sentence(words, tokens, speaker, startsParagraph, List.of(), List.of());
    }

    /**
     * Replaces the annotation of the words.
     *
     * @param words the same words in the same order, with other annotation
     * @return a copy with these words
     */
    public Sentence withWords(List<Word> words) {
        return new Sentence(words, multiwordTokens, speaker, startsParagraph, brackets, comments);
    }

    /** {@return whether every word, apart from empty nodes, has a head in the dependency tree} */
    public boolean isParsed() {
        return words.stream().allMatch(word -> word.empty() || word.head() != Word.UNATTACHED);
    }

    /** {@return a copy that keeps the words and the speaker, but no tags, lemmas, names or trees} */
    public Sentence withoutSyntax() {
        List<Word> bare = words.stream().map(Word::withoutSyntax).toList();
        return new Sentence(bare, multiwordTokens, speaker, startsParagraph, List.of(), comments);
    }
}
