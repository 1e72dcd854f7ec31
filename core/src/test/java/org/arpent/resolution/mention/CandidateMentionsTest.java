package org.arpent.resolution.mention;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arpent.Trees;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.quotation.Voices;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.learn.Hash;
import org.junit.jupiter.api.Test;

class CandidateMentionsTest {
    private static CandidateMentions of(String language, String... sentences) {
        Annotated annotated = Trees.of(sentences);

        AnalysedText text = new AnalysedText(
                annotated.document(),
                Language.of(language),
                Lexicon.EMPTY.with(Language.of(language).featureWords()));
        List<Detection> detections = annotated.spans().stream()
                .map(span -> new Detection(span, text.parse().headOf(span), 1, 1, "", 0))
                .toList();
        return new CandidateMentions(text, detections, true);
    }

    @Test
    void aCoordinationIsPluralAndEnclosesItsConjuncts() {
        CandidateMentions mentions = of(
                "en",
                "[c [a Oskar/PROPN/5/nsubj/Number=Sing ] and/CCONJ/3/cc [b Mrs./PROPN/1/conj Lim/PROPN/3/flat ] ] hiked/VERB/0/root");
        assertThat(mentions.get(0).subtype()).isEqualTo(CandidateMention.Subtype.COORDINATION);
        assertThat(mentions.get(0).agreement().number()).isEqualTo(AgreementTraits.Count.PLURAL);
        assertThat(mentions.get(1).agreement().number()).isEqualTo(AgreementTraits.Count.SINGULAR);
        assertThat(mentions.get(2).agreement().gender()).isEqualTo(Gender.FEMININE);
        assertThat(mentions.get(2).wording().names()).containsExactly(Hash.of("lim"));
        assertThat(List.of(mentions.enclosing(0), mentions.enclosing(1), mentions.enclosing(2)))
                .containsExactly(-1, 0, 0);
    }

    @Test
    void aPossessiveTakesTheTraitsOfItsOwner() {
        String sentence =
                "[a sa/DET/2/det/Gender=Fem|Number=Sing|Number[psor]=Sing|Person=3|Poss=Yes ] voile/NOUN/0/root";
        for (String language : List.of("fr", "xx")) {
            CandidateMention possessive = of(language, sentence).get(0);
            assertThat(possessive.subtype()).isEqualTo(CandidateMention.Subtype.POSSESSIVE);
            assertThat(possessive.agreement().gender()).isEqualTo(Gender.UNKNOWN);
            assertThat(possessive.agreement().number()).isEqualTo(AgreementTraits.Count.SINGULAR);
        }
    }

    @Test
    void aQuotationIsAttributedAcrossItsInterruption() {
        AnalysedText text = of(
                        "en",
                        "“/PUNCT/2/punct Come/VERB/6/ccomp ,/PUNCT/2/punct ”/PUNCT/2/punct Ann/PROPN/6/nsubj say/VERB/0/root “/PUNCT/8/punct now/ADV/6/ccomp ”/PUNCT/8/punct",
                        "¶ “/PUNCT/2/punct No/INTJ/0/root ”/PUNCT/2/punct")
                .text();
        assertThat(text.voice(1)).isEqualTo(text.voice(7));
        assertThat(text.voice(1).source()).isEqualTo(4);
        assertThat(text.voice(4).quoted()).isFalse();
        assertThat(text.voice(10)).isEqualTo(new Voices.Voice(true, 1, 0, 0, -1, 4));
    }

    @Test
    void theAddresseeIsWhoeverSpokeLast() {
        AnalysedText text = of("en", "Ana: Hi/INTJ/0/root", "Ben: Hello/INTJ/0/root", "Ana: Well/INTJ/0/root")
                .text();
        assertThat(List.of(0, 1, 2))
                .extracting(word -> text.voice(word).speaker())
                .containsExactly(1, 2, 1);
        assertThat(List.of(0, 1, 2))
                .extracting(word -> text.voice(word).addressee())
                .containsExactly(2, 1, 2);
    }

    @Test
    void aSpanHasAHeadInsideItEvenUnderACycle() {
        Parse parse =
                of("en", "that/DET/2/det dough/NOUN/3/nsubj rises/VERB/2/acl").parse();
        assertThat(parse.headOf(Span.of(0, 2))).isEqualTo(1);
    }
}
