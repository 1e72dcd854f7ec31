package org.arpent.resolution.entity;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.BlankWords;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Word;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * Drops the detected mentions whose head is a piece of code or a blank token. They stay until now because code may draw
 * a pronoun away from a wrong antecedent, as in "Ann wrote {@code run()}. It is slow."
 */
public final class NonWords implements EntityStage {
    @Override
    public Outcome apply(Outcome outcome) {
        CandidateMentions mentions = outcome.mentions();
        Predicate<CandidateMention> unfit = phrase -> !isWord(mentions.parse(), phrase.head());
        boolean any = !mentions.isGiven()
                && IntStream.range(0, mentions.size()).mapToObj(mentions::get).anyMatch(unfit);
        return any ? outcome.without(unfit) : outcome;
    }

    private static boolean isWord(Parse parse, int word) {
        return !parse.text(word).contains(Prose.CODE)
                && (parse.isEmptyNode(word) || !BlankWords.isBlank(Word.of(parse.text(word), 0, 0)));
    }
}
