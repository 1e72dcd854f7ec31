package org.arpent.pairwise.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.pairwise.PairwiseSettings.Sampling;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.LabelledCandidates;
import org.junit.jupiter.api.Test;

class PairExamplesTest {
    private static final List<String> WORDS = List.of("Paris", "Lea", "Tom", "she", "Rome", "Lea", "her", "Oslo");
    private static final int[] ENTITIES = {0, 1, 2, 1, LabelledCandidates.UNMARKED, 1, 1, 3};

    private static int[] sample(int right, Sampling sampling, boolean partial) {
        List<Word> words = new ArrayList<>();
        List<Detection> mentions = new ArrayList<>();
        for (String form : WORDS) {
            mentions.add(new Detection(Span.of(words.size(), words.size() + 1), words.size(), 1, 1, "", 0));
            words.add(Word.of(form, 0, 0)
                    .withMorphology(form, Character.isUpperCase(form.charAt(0)) ? "PROPN" : "PRON", "", ""));
        }
        Document document = Document.of("", "").withSentences(List.of(Sentence.of(words, List.of(), "", true)));
        AnalysedDocument sample = AnalysedDocument.of(
                0,
                new Annotated(document, List.of()),
                new AnalysedText(document, Language.UNKNOWN, Lexicon.EMPTY),
                partial);
        LabelledCandidates labelled = new LabelledCandidates(
                sample, new CandidateMentions(sample.text(), mentions, true), ENTITIES, new BitSet());
        return PairExamples.sample(
                labelled,
                right,
                IntStream.range(0, right).map(i -> right - 1 - i).toArray(),
                sampling);
    }

    @Test
    void soonStopsAtTheNearestAntecedent() {
        assertThat(sample(5, Sampling.SOON, false)).containsExactly(4, 3);
        assertThat(sample(7, Sampling.SOON, false)).isEmpty();
    }

    @Test
    void ngAndCardieLookPastPronounsForAName() {
        assertThat(sample(5, Sampling.NG_CARDIE, false)).containsExactly(4, 2, 1);
        assertThat(sample(6, Sampling.NG_CARDIE, false)).containsExactly(5);
    }

    @Test
    void partialAnnotationSaysNothingOfUnmarkedMentions() {
        assertThat(sample(5, Sampling.ALL, false)).containsExactly(4, 3, 2, 1, 0);
        assertThat(sample(5, Sampling.ALL, true)).containsExactly(3, 2, 1, 0);
        assertThat(sample(4, Sampling.ALL, true)).isEmpty();
    }
}
