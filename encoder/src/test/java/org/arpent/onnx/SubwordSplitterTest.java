package org.arpent.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.arpent.analysis.encoder.Subwords;

class SubwordSplitterTest {
    private static final List<SubwordSplitter> SPLITTERS = new ArrayList<>();

    @BeforeContainer
    static void load() throws IOException {
        for (String type : List.of("bert", "xlm-roberta")) {
            Path folder = Files.createTempDirectory(Path.of("target"), type);
            Path file = new TinyCheckpoint(type, "gelu", 1).write(folder, "F32").resolve(Checkpoint.TOKENISER);
            SPLITTERS.add(new SubwordSplitter(file, SubwordSplitter.reservedIds(file)));
        }
    }

    @AfterContainer
    static void close() {
        SPLITTERS.forEach(SubwordSplitter::close);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("Lea", " ", " ", "é", "😀", "他", ".", "<s>", "</s>", "<mask>", "<pad>")
                .list()
                .ofMaxSize(40)
                .map(parts -> " " + String.join("", parts));
    }

    /** The tokeniser's file asks for truncation at 8 subwords, and its offsets count code points. */
    @Property(tries = 200)
    void subwordsSpellTheWholeTextWhereTheySayAndNoneIsSpecial(@ForAll("texts") String text) {
        List<String> vocabulary = TinyCheckpoint.vocabulary();
        for (SubwordSplitter splitter : SPLITTERS) {
            Subwords subwords = splitter.split(text);
            StringBuilder spelled = new StringBuilder();
            for (int i = 0; i < subwords.ids().length; i++) {
                String piece = vocabulary.get(subwords.ids()[i]).replace("##", "");
                assertThat(piece).isNotIn(TinyCheckpoint.SPECIAL);
                if (!piece.equals("▁")) {
                    assertThat(text.substring(subwords.starts()[i], subwords.ends()[i]))
                            .isEqualTo(piece);
                    spelled.append(piece);
                }
            }
            assertThat(spelled).hasToString(text.replace(" ", ""));
            assertThat(subwords.starts()).isSorted();
        }
    }

    @Property(tries = 1)
    void aForeignLetterIsUnknown() {
        assertThat(SPLITTERS)
                .allSatisfy(splitter -> assertThat(splitter.split(" ж").ids()).endsWith(TinyCheckpoint.UNKNOWN));
    }
}
