package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.Shared;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetRange;
import org.arpent.support.io.CodePoints;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading the files of brat, INCEpTION and SACR. In the samples, ~ stands for a tab. */
class AnnotationToolsTest {
    private static final String TEXT = "🦊 Lea sold\nthe old boat. She missed it, mast and all.\n";

    private static final String BRAT = """
            *~Equiv T1 T3
            T1~person 2 5~Lea
            T2~vehicle 11 14;19 23~the boat
            T3~person 25 29~She\s
            T4~Mention 36 38~it
            T5~object 40 44~mast
            R1~Coréférence Anaphor:T4 Antecedent:T2
            R2~Bridging-anaphora Arg1:T5 Arg2:T2
            A1~status T4 given (old)
            #1~AnnotatorNotes T1~the seller
            """;

    private static final String CHAINS = """
            #FORMAT=WebAnno TSV 3.3
            #T_SP=de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS|PosValue
            #T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType


            #Sentence.id=s1
            #Text=🦊 Lea's boat
            #Text=sank\\\\
            1-1~0-2~🦊~_~_~_~
            1-2~3-8~Lea's~NNP~*->2-1~a\\|b[2]~
            1-2.1~3-6~Lea~_~coref->1-1~person[1]~
            1-3~9-13~boat~_~*->2-1~a\\|b[2]~
            1-4~14-19~sank\\\\~_~_~_~

            #Text=She saved the_mast
            2-1~21-24~She~_~bridging->1-2~*[1]~
            2-2~25-30~saved~_~_~_~
            2-3~31-39~the\\_mast~_~*->1-3~*[1]~
            """;

    private static final String RELATIONS = """
            #FORMAT=WebAnno TSV 3.2
            #T_SP=webanno.custom.Referent|entity|identity
            #T_RL=webanno.custom.Link|type|BT_webanno.custom.Referent


            #Text=Lea sold her boat , it sank , mast too
            1-1~0-3~Lea~person~*~ana~1-3[2_0]
            1-2~4-8~sold~_~_~_~_
            1-3~9-12~her~vehicle[1]|person[2]~Lea\\_Roth[2]~ana|bridge:def~1-6[0_1]|1-9[0_1]
            1-4~13-17~boat~vehicle[1]~_~_~_
            1-5~18-19~,~_~_~_~_
            1-6~20-22~it~vehicle~*~_~_
            1-7~23-27~sank~_~_~_~_
            1-8~28-29~,~_~_~_~_
            1-9~30-34~mast~object~*~_~_
            1-10~35-38~too~_~_~_~_
            """;

    private static final String SLOTS = """
            #FORMAT=WebAnno TSV 3.3
            #T_SP=webanno.custom.Mention|ROLE_webanno.custom.Mention:antecedent_webanno.custom.MentionLink|webanno.custom.Mention


            #Text=Lea Roth left she
            1-1~0-3~Lea~_[1]~*
            1-2~4-8~Roth~_[1]~*
            1-3~9-13~left~_~_
            1-4~14-17~she~*~1-1[1]
            """;

    private static final String SACR = """
            #title:The boat

            #textid:tale

            {Lea:EN="p PER",head=0 Lea} sold {boat:note="a \\"b\\" }" {Lea her}
            boat}.\\n
            #2 sank {
            # A comment.
            {boat: It} is gone.

            #COLOR:Lea=hsl(25, 100%, 80%)
            #TOKENIZATION-TYPE:1
            """;

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void bratHasGapsEquivalencesAndOtherRelations() throws IOException {
        Annotated read = read("a.ann", BRAT);
        assertThat(read.document().text()).isEqualTo(TEXT);
        assertThat(entities(read)).containsExactly("Lea/person She/person", "the+boat/vehicle it/", "mast/object");
        assertThat(Samples.write(Format.CONLLU, read)).contains("given%20%28old%29");
        assertThat(warnings).hasSize(2);
        assertThat(warnings.get(0)).contains("a.ann:8: ", "'Bridging-anaphora'");
        assertThat(warnings.get(1)).endsWith("a.ann:10: these are not read: notes");
    }

    @Test
    void bratsOffsetsHoldHoweverTheTextWasSavedOrCounted() throws IOException {
        List<String> expected = entities(read("a.ann", BRAT));
        Files.writeString(folder.resolve("a.txt"), TEXT.replace("\n", "\r\n"), UTF_16);
        assertThat(entities(corpus("a.ann").documents().get(0))).isEqualTo(expected);
        assertThat(entities(read("a.ann", "T1~x 26 29~She")))
                .as("in UTF-16 units")
                .containsExactly("She/x");
    }

    @Test
    void aFolderOfBratsGivesEachDocumentOnce() throws IOException {
        read("a.ann", BRAT);
        read("empty.ann", "");
        Files.writeString(folder.resolve("annotation.conf"), "[entities]\n");
        Files.writeString(folder.resolve("new.txt"), "Not yet annotated.");
        warnings.clear();
        assertThat(corpus("").withPlainTexts().entries())
                .map(Entry::format)
                .containsExactly(Format.BRAT, Format.BRAT, Format.TEXT);
        assertThat(warnings).noneMatch(warning -> warning.contains("skipped"));
        assertThat(corpus("").withFormat(Format.BRAT).entries()).hasSize(2);
        assertThat(corpus("a.txt").withFormat(Format.BRAT).documents().get(0).chains())
                .hasSize(3);
        Files.delete(folder.resolve("a.txt"));
        assertThatThrownBy(() -> corpus("").entries())
                .hasMessageContaining("a.ann:1: ")
                .hasMessageContaining("a.txt");
    }

    @Test
    void theUserMayNameTheRelations() throws IOException {
        read("a.ann", BRAT);
        assertThat(entities(corpus("a.ann")
                        .withRelations(List.of("bridging-anaphora"))
                        .documents()
                        .get(0)))
                .containsExactly("Lea/person", "the+boat/vehicle mast/object", "She/person", "it/");
    }

    @Test
    void webAnnoHasChainsSubTokensEscapesAndWideCharacters() throws IOException {
        Annotated read = read("a.tsv", CHAINS);
        assertThat(read.document().text()).isEqualTo("🦊 Lea's boat\nsank\\\n\nShe saved the_mast");
        assertThat(read.document().sentences())
                .map(sentence -> sentence.words().size())
                .containsExactly(5, 3);
        assertThat(entities(read)).containsExactly("Lea's boat/a|b", "Lea/person She/", "the_mast/");
        assertThat(String.join("\n", warnings)).contains("'bridging'", "a.tsv:2: these are not read: the layer POS");
    }

    @Test
    void webAnnoHasRelationsAndSlotsBetweenSpans() throws IOException {
        Annotated read = read("a.tsv", RELATIONS);
        assertThat(entities(read))
                .containsExactly("Lea/person her/person", "her boat/vehicle it/vehicle", "mast/object");
        assertThat(read.chains().get(0).mentions().get(1).attributes()).isEqualTo(Map.of("identity", "Lea_Roth"));
        assertThat(entities(read("a.tsv", SLOTS))).containsExactly("Lea Roth/ she/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.sacr", "a_20200101-120000.txt"})
    void sacrHasNestedMentionsCommentsAndLineBreaks(String name) throws IOException {
        Annotated read = read(name, SACR);
        assertThat(read.document().id()).isEqualTo("tale");
        assertThat(read.document().text()).isEqualTo("Lea sold her boat.\n#2 sank {\n\nIt is gone.");
        assertThat(entities(read)).containsExactly("Lea/PER her/", "her boat/ It/");
        assertThat(Samples.write(Format.SACR, read)).contains("#title:The boat", "{Lea:type=\"PER\" Lea}");
    }

    @Test
    void lineEndsMarksAndTrailingSpacesChangeNothing() throws IOException {
        for (Map.Entry<String, String> file :
                Map.of("a.ann", BRAT, "a.tsv", RELATIONS, "a.sacr", SACR).entrySet()) {
            Annotated clean = read(file.getKey(), file.getValue());
            Annotated saved = read(
                    file.getKey(),
                    "\ufeff" + file.getValue().replace("\n", " \r\n").stripTrailing());
            assertThat(saved).isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ann  | 25 29~She  | 24 27~She   | 4: the text at these offsets is ' Sh', and not 'She'
            ann  | 40 44      | 40 99       | 6: these offsets pass the end
            ann  | 40 44      | 44 40       | 6: the span 44 40 ends before it begins
            ann  | 40 44      | 40          | 6: expected a type and offsets
            ann  | T5~        | T4~         | 6: the id T4 is used twice
            ann  | Anaphor:T4 | Anaphor:T9  | 7: this relation names 'T9'
            ann  | R2~        | 2~          | 8: expected an id
            tsv  | 3.2        | 2           | 1: expected '#FORMAT=WebAnno TSV 3.x'
            tsv  | 4-8~sold~_ | 4-8~sold    | 8: the header declares 7 columns between tabs, and this line has 6
            tsv  | 13-17      | 12-16       | 10: the token is 'boat', but the #Text lines have ' boa'
            tsv  | 35-38      | 35-99       | 16: the token is 'too', but its offsets lie outside
            tsv  | 35-38      | 35          | 16: expected a token's number and offsets
            tsv  | 1-6[0_1]   | 1-7[0_1]    | 9: the relation 'ana' names 1-7, which is no annotation
            tsv  | 1-3[2_0]   | her         | 7: expected the other end of a relation
            sacr | boat}.     | boat.       | 5: a mention of chain boat is opened here but not closed
            sacr | gone.      | gone}.      | 9: a mention is closed here but was never opened
            sacr | head=0     | head=(0)    | 5: expected a property or a space after the chain's name 'Lea'
            """)
    void aBadFileGetsItsLineAndCause(String extension, String right, String wrong, String message) {
        String file = Map.of("ann", BRAT, "tsv", RELATIONS, "sacr", SACR)
                .get(extension)
                .replace(right, wrong);
        assertThatThrownBy(() -> read("a." + extension, file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a." + extension + ":" + message);
    }

    @Test
    void aDamagedFileIsReadAndWrittenOrRefusedByLine() throws IOException {
        Random random = new Random(1);
        List<String> samples = List.of(BRAT, CHAINS, RELATIONS, SLOTS, SACR);
        List<String> noise = List.of("", "~", "\n", " ", "0", "1", "-", "[", "]", "|", "\\", "{", "}", "_", ";", "#");
        for (int round = 0; round < 600; round++) {
            String sample = samples.get(round % samples.size());
            int at = random.nextInt(sample.length());
            String file = new StringBuilder(sample)
                    .replace(at, at + random.nextInt(3), noise.get(random.nextInt(noise.size())))
                    .toString();
            try {
                Annotated read = read(sample.equals(BRAT) ? "a.ann" : "a.sample", CodePoints.wellFormed(file));
                for (Format format : List.of(Format.BRAT, Format.WEBANNO, Format.SACR, Format.CONLLU)) {
                    assertThat(format.canHold(read.document()) ? Samples.write(format, read) : "")
                            .as(file)
                            .doesNotContain("null");
                }
            } catch (InputException e) {
                assertThat(e.line()).as(file).isPositive();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"GUM_bio_byron", "GUM_interview_cyclone", "GUM_news_iodine"})
    void gumsWebAnnoFilesHaveTheChainsOfItsConlluFiles(String name) {
        Annotated tsv =
                Corpus.read(Shared.path("data/tools/dev/" + name + ".tsv")).get(0);
        Annotated conllu =
                Corpus.read(Shared.path("data/en-gum/dev/" + name + ".conllu")).get(0);
        assertThat(wordsOfEntities(tsv))
                .hasSizeGreaterThan(50)
                .containsExactlyInAnyOrderElementsOf(wordsOfEntities(conllu));
    }

    /** Each mention as its type and the numbers of its words, among those that are not empty nodes. */
    private static List<List<String>> wordsOfEntities(Annotated annotated) {
        List<Word> words = annotated.document().words();
        int[] before = new int[words.size() + 1];
        IntStream.range(0, words.size())
                .forEach(at -> before[at + 1] = before[at] + (words.get(at).empty() ? 0 : 1));
        return annotated.chains().stream()
                .map(chain -> chain.mentions().stream()
                        .map(mention -> mention.type() + before[mention.span().start()] + "-"
                                + before[mention.span().end()])
                        .toList())
                .toList();
    }

    private Annotated read(String name, String content) throws IOException {
        if (name.endsWith(".ann")) {
            Files.writeString(folder.resolve(name.replace(".ann", ".txt")), TEXT);
        }
        Files.writeString(folder.resolve(name), Samples.tabs(content));
        return corpus(name).documents().get(0);
    }

    private Corpus corpus(String name) {
        return Corpus.of(folder.resolve(name)).withWarnings(warnings::add);
    }

    /** Such as {@code the+boat/vehicle it/}, where a plus stands for a gap. */
    private static List<String> entities(Annotated annotated) {
        Document document = annotated.document();
        Function<Markable, String> quoted = mention -> mention.span().parts().stream()
                .map(part -> OffsetRange.of(part, document.words()))
                .map(range -> document.text().substring(range.start(), range.end()))
                .collect(Collectors.joining("+", "", "/" + mention.type()));
        return annotated.chains().stream()
                .map(chain -> chain.mentions().stream().map(quoted).collect(Collectors.joining(" ")))
                .toList();
    }
}
