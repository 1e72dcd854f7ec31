package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.align.OffsetRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clusters that other tools write. In the fixtures, ' stands for a double quote. */
class ClustersTest {
    private static final String TEXT = "'text':'Ines Roy fed the cat. She likes it.'";
    private static final String TOKENS = "['Ines','Roy','fed','the','cat','.','She','likes','it','.']";
    private static final String SENTENCES =
            "'sentences':[['Ines','Roy','fed','the','cat','.'],['She','likes','it','.']]";
    private static final String STRINGS = "[['Ines Roy','She'],['the cat','it']]";
    private static final String INCLUSIVE = "[[[0,1],[6,6]],[[3,4],[8,8]]]";
    private static final String EXCLUSIVE = "[[[0,2],[6,7]],[[3,5],[8,9]]]";
    private static final String CHARACTERS = "[[[0,8],[22,25]],[[13,20],[32,34]]]";
    private static final List<String> RIGHT = List.of("Ines Roy|She", "the cat|it");

    static final List<String> LAYOUTS = List.of(
            TEXT + ",'clusters':" + CHARACTERS + ",'clusters_strings':" + STRINGS,
            TEXT + ",'clusters':" + CHARACTERS,
            TEXT + ",'clusters':" + CHARACTERS.replaceAll("\\d+", "'$0'"),
            TEXT + ",'entities':[],'coref_clusters':" + CHARACTERS,
            TEXT + ",'clusters_char_offsets':[[[0,7],[22,24]],[[13,19],[32,33]]]",
            TEXT + ",'clusters':" + STRINGS + ",'clusters_char_offsets':" + CHARACTERS,
            TEXT + ",'clusters':[[[1,8],[23,25]],[[14,20],[33,34]]],'clusters_strings':" + STRINGS,
            TEXT + ",'tokens':" + TOKENS + ",'clusters':" + INCLUSIVE,
            TEXT + ",'tokens':" + TOKENS + ",'clusters':" + CHARACTERS,
            TEXT + "," + SENTENCES + ",'clusters':" + CHARACTERS,
            TEXT
                    + ",'spans':{'coref_clusters_1':[{'start':0,'end':8},{'start':22,'end':25}],'coref_clusters_2':[[13,20,'X'],[32,34,'X']]}",
            "'text':'🦊 Ines Roy fed the cat. She likes it.','clusters':[[[2,10],[24,27]],[[15,22],[34,36]]]",
            "'text':'🦊 Ines Roy fed the cat. She likes it.','clusters':[[[3,11],[25,28]],[[16,23],[35,37]]]",
            "'document':" + TOKENS + ",'top_spans':[[0,1]],'clusters':" + INCLUSIVE,
            "'tokens':" + TOKENS + ",'clusters_token_offsets':" + INCLUSIVE
                    + ",'clusters_char_offsets':null,'clusters_token_text':" + STRINGS,
            "'cased_words':" + TOKENS
                    + ",'sent_id':[0,0,0,0,0,0,1,1,1,1],'word_clusters':[[1,6],[4,8]],'span_clusters':" + EXCLUSIVE,
            SENTENCES + ",'clusters':" + EXCLUSIVE + ",'clusters_strings':" + STRINGS,
            SENTENCES + ",'clusters':[[[1,2],[7,7]],[[4,5],[9,9]]],'clusters_strings':" + STRINGS,
            SENTENCES + ",'mention_clusters':[[[0,0,2],[1,0,1]],[[0,3,5],[1,2,3]]]");

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @FieldSource("LAYOUTS")
    void everyLayoutGivesTheSameMentionsAndScoresAgainstTheSameKey(String fields) {
        List<Entry> response = corpus(fields).entries();
        assertThat(mentions(response.get(0).annotated())).isEqualTo(RIGHT);
        assertThat(warnings).isEmpty();
        if (!fields.contains("🦊")) {
            AnswerKey.Pair pair = key().pair(response).get(0);
            assertThat(Samples.spans(pair.response())).isEqualTo(Samples.spans(pair.key()));
        }
    }

    @Test
    void readsCoreNlp() {
        assertThat(read(
                        "'docId':'d','sentences':[{'tokens':[{'word':'-LRB-','originalText':'('},{'word':'Ines'},{'word':'Roy'}]},"
                                + "{'tokens':[{'word':'She'}]}],'corefs':{'4':[{'sentNum':1,'startIndex':2,'endIndex':4,'text':'Ines Roy'},"
                                + "{'sentNum':2,'startIndex':1,'endIndex':2,'text':'She'}]}"))
                .containsExactly("Ines Roy|She");
        assertThat(warnings).isEmpty();
    }

    @Test
    void endsAgainstTheCustomOfALayoutAreFoundAndNamed() {
        assertThat(read(SENTENCES + ",'clusters':" + EXCLUSIVE)).isEqualTo(RIGHT);
        assertThat(read(SENTENCES + ",'mention_clusters':[[[0,0,1],[1,0,0]],[[0,3,4],[1,2,2]]]"))
                .isEqualTo(RIGHT);
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("seem to be exclusive", "'Ines Roy'"),
                        second -> assertThat(second).contains("seem to be inclusive"));
    }

    @Test
    void endsThatNothingShowsAreAssumedWithAWarningOrTakenFromTheUser() {
        String unclear = SENTENCES + ",'clusters':[[[0,2],[6,7]]]";
        assertThat(read(unclear)).containsExactly("Ines Roy fed|She likes");
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("may be exclusive")
                .endsWith("withInclusiveEnds");
        warnings.clear();
        assertThat(mentions(corpus(unclear).withInclusiveEnds(false).documents().get(0)))
                .containsExactly("Ines Roy|She");
        assertThat(corpus(unclear, SENTENCES + ",'clusters':" + INCLUSIVE).documents())
                .hasSize(2);
        assertThat(warnings).as("the user, or a later document, settles it").isEmpty();
        assertThatThrownBy(corpus(unclear, SENTENCES + ",'clusters':" + EXCLUSIVE)::documents)
                .hasMessageContainingAll("a.jsonl:2:", "earlier documents", "withInclusiveEnds");
    }

    @Test
    void oneMentionThatEndsInPunctuationDoesNotOverturnTheCustom() {
        assertThat(read(SENTENCES + ",'clusters':[[[3,5],[4,5]]]")).containsExactly("the cat .|cat .");
        assertThat(warnings).singleElement().asString().contains("read as inclusive");
    }

    @Test
    void aTextWithoutSpacesDoesNotShowItsEnds() {
        String chinese = "'text':'小王来了他很高兴','clusters':[[[0,1],[4,5]]]";
        assertThat(read(chinese)).containsExactly("小|他");
        assertThat(mentions(corpus(chinese).withInclusiveEnds(true).documents().get(0)))
                .containsExactly("小王|他很");
        assertThat(warnings).singleElement().asString().contains("does not show");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                INCLUSIVE,
                EXCLUSIVE,
                STRINGS,
                "[[[0,8],[22,99]]]",
                CHARACTERS + ",'clusters_strings':[['a','b'],['c','d']]"
            })
    void clustersThatDoNotFitAreNamedAndNeverScored(String clusters) {
        List<Entry> response = corpus(TEXT + ",'clusters':" + clusters).entries();
        assertThat(response.get(0).annotated().chains()).isEmpty();
        assertThat(warnings)
                .singleElement()
                .asString()
                .startsWith("a.jsonl:1: \"clusters\" is not read as coreference");
        assertThatThrownBy(() -> key().pair(response))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cannot be scored");
    }

    @Test
    void aFieldOfAnotherKindIsLeftAlone() {
        assertThat(read(TEXT + ",'cluster':3,'clusters':[1,2],'supply_chains':[{'a':1}]"))
                .isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aPredictionBesideTheGoldIsReadOnlyAsAResponse() {
        List<Entry> both = corpus(SENTENCES + ",'clusters':[[[0,0]]],'predict_clusters':" + INCLUSIVE)
                .entries();
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("read \"clusters\", not \"predict_clusters\"", "as a response");
        AnswerKey.Pair pair = AnswerKey.of(both, warnings::add).pair(both).get(0);
        assertThat(mentions(pair.key())).containsExactly("Ines");
        assertThat(mentions(pair.response())).isEqualTo(RIGHT);
        assertThat(Samples.write(Format.JSONLINES, both.get(0).annotated()))
                .contains("\"clusters\":[[[0,0]]]", "\"predict_clusters\":" + INCLUSIVE);
    }

    @Test
    void aBadPredictionSpoilsOnlyTheResponse() {
        List<Entry> both = corpus(SENTENCES + ",'clusters':[[[0,0]]],'pred_clusters':[[[50,50]]]")
                .entries();
        AnswerKey key = AnswerKey.of(both, warnings::add);
        assertThatThrownBy(() -> key.pair(both)).hasMessageContaining("cannot be scored");
    }

    @Test
    void aPredictionUnderAVagueNameIsNamed() {
        assertThat(read(SENTENCES + ",'clusters':" + INCLUSIVE + ",'pred':[1],'prediction':[[[0,0]]]"))
                .isEqualTo(RIGHT);
        assertThat(warnings).containsExactly("a.jsonl:1: read \"clusters\", not \"prediction\"");
    }

    @Test
    void aLaterMentionOfOneWordOutweighsPunctuation() {
        List<Annotated> documents = corpus(
                        SENTENCES + ",'clusters':[[[4,5],[6,9]]]", SENTENCES + ",'clusters':" + INCLUSIVE)
                .documents();
        assertThat(mentions(documents.get(0))).containsExactly("cat .|She likes it .");
        assertThat(warnings).isEmpty();
    }

    @Test
    void quotationsAreWrittenForTheNewClusters() {
        Annotated read = corpus(SENTENCES + ",'clusters':" + INCLUSIVE + ",'clusters_strings':" + STRINGS)
                .documents()
                .get(0);
        assertThat(Samples.write(
                        Format.JSONLINES,
                        new Annotated(read.document(), read.chains().subList(1, 2))))
                .endsWith("\"clusters_strings\":[[\"the cat\",\"it\"]]}\n");
    }

    @Test
    void ourOwnEntitiesWithInclusiveEndsGetAWarning() {
        read(TEXT + ",'entities':[{'mentions':[{'start':0,'end':7},{'start':22,'end':24}]}]");
        assertThat(warnings).singleElement().asString().contains("end inside a word");
    }

    @Test
    void aResponseWithoutAnyMentionGetsAWarning() {
        key().pair(corpus(SENTENCES + ",'clusters':[]").entries());
        assertThat(warnings).singleElement().asString().contains("marks no mention at all");
    }

    private AnswerKey key() {
        return AnswerKey.of(corpus(SENTENCES + ",'clusters':" + INCLUSIVE).entries(), warnings::add);
    }

    private List<String> read(String fields) {
        return mentions(corpus(fields).documents().get(0));
    }

    private Corpus corpus(String... objects) {
        String lines = Stream.of(objects)
                .map(fields -> "{" + fields.replace('\'', '"') + "}\n")
                .collect(Collectors.joining());
        return Corpus.of(new ByteArrayInputStream(lines.getBytes(UTF_8)), "a.jsonl")
                .withWarnings(warnings::add);
    }

    private static List<String> mentions(Annotated annotated) {
        Document document = annotated.document();
        return annotated.chains().stream()
                .map(chain -> chain.mentions().stream()
                        .map(mention -> OffsetRange.of(mention.span(), document.words()))
                        .map(range -> document.text().substring(range.start(), range.end()))
                        .collect(Collectors.joining("|")))
                .toList();
    }
}
