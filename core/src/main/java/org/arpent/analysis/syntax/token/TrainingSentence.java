package org.arpent.analysis.syntax.token;

import java.util.List;
import org.arpent.document.Word;

/**
 * A sentence to learn from.
 *
 * @param words without empty nodes, their heads being indices in this list
 * @param tokens the words as seen with a vocabulary that was made without this sentence's fold
 * @param fold the part of the treebank that it belongs to
 * @param hasFeatures whether its document has morphological features, so that a word with none really has none
 */
public record TrainingSentence(List<Word> words, Token[] tokens, int fold, boolean hasFeatures) {

    public boolean isTagged() {
        return words.stream().noneMatch(word -> word.upos().isEmpty());
    }
}
