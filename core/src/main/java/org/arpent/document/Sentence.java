package org.arpent.document;

import java.util.List;

/**
 * The words of a sentence, with its empty nodes in place.
 *
 * @param speaker who says it, or the empty string
 * @param startsParagraph whether a paragraph is known to begin here
 * @param brackets each word's parse bit, as in CoNLL-2012, or no element when there is no constituency tree
 * @param comments the input's comment lines, to be written back. They can give the answer away, so no feature reads
 *     them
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

    /** A sentence with neither parse bits nor comments. */
    public static Sentence of(List<Word> words, List<MultiwordToken> tokens, String speaker, boolean startsParagraph) {
        return new Sentence(words, tokens, speaker, startsParagraph, List.of(), List.of());
    }

    /** This sentence with the same words, annotated otherwise. */
    public Sentence withWords(List<Word> words) {
        return new Sentence(words, multiwordTokens, speaker, startsParagraph, brackets, comments);
    }

    /** Whether every word, empty nodes apart, has a head. */
    public boolean isParsed() {
        return words.stream().allMatch(word -> word.empty() || word.head() != Word.UNATTACHED);
    }

    /** The words and speaker alone. */
    public Sentence withoutSyntax() {
        List<Word> bare = words.stream().map(Word::withoutSyntax).toList();
        return new Sentence(bare, multiwordTokens, speaker, startsParagraph, List.of(), comments);
    }
}
