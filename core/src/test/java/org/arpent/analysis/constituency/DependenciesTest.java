package org.arpent.analysis.constituency;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DependenciesTest {
    /** Each word as form/tag/parse bit. */
    private static Sentence convert(String tokens) {
        List<Word> words = new ArrayList<>();
        List<String> bits = new ArrayList<>();
        for (String token : tokens.split(" ")) {
            String[] cells = token.split("/");
            words.add(Word.of(cells[0], 0, 0).withMorphology("", "", cells[1], ""));
            bits.add(cells[2]);
        }
        Document document =
                Document.of("", "").withSentences(List.of(new Sentence(words, List.of(), "", false, bits, List.of())));
        return Dependencies.fromParseBits(document).sentences().get(0);
    }

    private static String arcs(Sentence sentence) {
        return sentence.words().stream()
                .map(word -> word.form() + "-" + word.deprel()
                        + (word.head() < 0
                                ? ""
                                : "-" + sentence.words().get(word.head()).form()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void aPredicateHeadsItsCopulaAndAPossessorHangsFromWhatItOwns() {
        Sentence sentence = convert("Lea/NNP/(TOP(S(NP-SBJ(NP* 's/POS/*) aunt/NN/*) is/VBZ/(VP* the/DT/(NP(NP* "
                + "mayor/NN/*) of/IN/(PP* Lille/NNP/(NP*)))) ././*))");
        assertThat(arcs(sentence))
                .isEqualTo("Lea-nmod:poss-aunt 's-case-Lea aunt-nsubj-mayor is-cop-mayor the-det-mayor mayor-root "
                        + "of-case-Lille Lille-nmod-mayor .-punct-mayor");
        assertThat(sentence.words().get(0).upos()).isEqualTo("PROPN");
        assertThat(sentence.words().get(4).feats()).isEqualTo("Definite=Def|PronType=Art");
    }

    @Test
    void theFirstConjunctHeadsACoordinationOfNounsButNotOfTheirModifiers() {
        assertThat(arcs(convert("cats/NNS/(NP* ,/,/* old/JJ/* dogs/NNS/* and/CC/* hens/NNS/*)")))
                .isEqualTo("cats-root ,-punct-dogs old-amod-dogs dogs-conj-cats and-cc-hens hens-conj-cats");
        assertThat(arcs(convert("red/JJ/(NP* and/CC/* blue/JJ/* hats/NNS/*)")))
                .isEqualTo("red-amod-hats and-cc-hats blue-amod-hats hats-root");
    }

    @Test
    void anAppositionHangsFromTheFirstPhrase() {
        assertThat(arcs(convert("Lea/NNP/(NP(NP*) ,/,/* a/DT/(NP* baker/NN/*))")))
                .isEqualTo("Lea-root ,-punct-Lea a-det-baker baker-appos-Lea");
    }

    @Test
    void alpinoHasFlatClausesAndRichTags() {
        Sentence sentence = convert("Zij/VNW[pers,pron,nomin,vol,3v,ev,fem]/(TOP(SMAIN* zag/WW[pv,verl,ev]/* "
                + "Jan/SPEC[deeleigen]/(MWU* Smit/SPEC[deeleigen]/*)) ./LET[]/*)");
        assertThat(arcs(sentence)).isEqualTo("Zij-nsubj-zag zag-root Jan-obj-zag Smit-flat-Jan .-punct-zag");
        assertThat(sentence.words().get(0).feats()).isEqualTo("Gender=Fem|Number=Sing|PronType=Prs");
    }

    @Test
    void unknownLabelsStillGiveATree() {
        assertThat(arcs(convert("le/DET/(PHRASE(GN* chat/NC/*) dort/V/* ici/QQ/*)")))
                .isEqualTo("le-det-chat chat-dep-dort dort-root ici-dep-dort");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a/DT/(NP* b/NN/*", "a/DT/(NP*) b/NN/*)", "a/DT/(NP** b/NN/*)", "a/DT/(NP()* b/NN/*)"})
    void brokenBracketsAreLeftToTheParser(String tokens) {
        assertThat(convert(tokens).words()).allMatch(word -> word.head() == Word.UNATTACHED);
    }
}
