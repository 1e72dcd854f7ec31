package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewriteCommandTest {
    @TempDir
    Path folder;

    @Test
    void changesNothingButThePronouns() throws IOException {
        assertThat(Run.of("rewrite", file("a.txt", "  Nadia sold her kayak.\r\n\r\nThe end")))
                .isEqualTo(new Run(0, "  Nadia sold Nadia's kayak.\r\n\r\nThe end", ""));
        assertThat(Run.of("rewrite", file("empty.txt", ""))).isEqualTo(new Run(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            She rowed home. Her arms ached. | She rowed home. Her arms ached.
            Ines Varga (born 1961) paints. She lives in Pecs. | Ines Varga (born 1961) paints. Ines Varga lives in Pecs.
            Zoé râle. Mais qu'elle s'en aille. | Zoé râle. Mais que Zoé s'en aille.
            Pupils without a ticket must wait. They may not board. | Pupils without a ticket must wait. Pupils without a ticket may not board.
            Mira was ill. Her aunt sent her flowers. | Mira was ill. Mira's aunt sent her flowers.
            Anna and Ben founded a firm. They sold it in 2020. | Anna and Ben founded a firm. Anna and Ben sold the firm in 2020.
            lol @kim: we lost again. u | lol @kim: we lost again. u
            """)
    void staysGrammatical(String text, String expected) throws IOException {
        assertThat(Run.of("rewrite", "--threshold", 0, file("a.txt", text))).isEqualTo(new Run(0, expected, ""));
    }

    @Test
    void listsEditsInCodePoints() throws IOException {
        assertThat(Run.of("rewrite", "--to", "json", file("a.txt", "🦊\n\nNadia sold her kayak."))
                        .out())
                .startsWith("{\"id\":\"a\",\"language\":\"en\",\"text\":\"🦊\\n\\nNadia sold Nadia's kayak.\"")
                .contains("\"edits\":[{\"start\":14,\"end\":17,\"original\":\"her\",\"replacement\":\"Nadia's\"");
    }

    @Test
    void handsBackTheOtherFieldsOfAJsonLine() throws IOException {
        Path line = file("a.jsonl", "{\"text\": \"Yes\u2028\", \"meta\": {\"n\": [1.50]}, \"edits\": 3}");
        assertThat(Run.of("rewrite", "--to", "json", line).out())
                .contains("\"original\":\"Yes\\u2028\",\"edits\":[],\"meta\":{\"n\":[1.50]},")
                .contains("field \\\"edits\\\" is replaced");
    }

    @Test
    void namesTheSpeakersOfADialogue() throws IOException {
        Path turns = file("a.jsonl", """
                {"turns": [{"speaker": "Raj", "text": "I need a ladder."}, {"speaker": "Eve", "text": "I have two."}]}
                """);
        assertThat(Run.of("rewrite", turns).out()).isEqualTo("I need a ladder.\nI have two.\n");
        assertThat(Run.of("rewrite", "--speakers", turns).out()).isEqualTo("Raj needs a ladder.\nEve has two.\n");
        assertThat(Run.of("resolve", "--to", "json", turns).out())
                .contains("\"name\":\"Raj\"", "\"name\":\"Eve\"")
                .doesNotContain("\"name\":\"I\"");
    }

    @Test
    void partsDocumentsByABlankLine() throws IOException {
        Path lines = file("b.jsonl", "{\"text\": \"Two.\"}\n{\"text\": \"Three.\"}\n");
        assertThat(Run.of("rewrite", file("a.txt", "One."), lines).out()).isEqualTo("One.\n\nTwo.\n\nThree.\n");
    }

    @Test
    void keepsToItsThreshold() throws IOException {
        Path text = file("a.txt", "Nadia sold her kayak.");
        assertThat(Run.of("rewrite", "--threshold", "1", text).out()).isEqualTo("Nadia sold her kayak.");
        assertThat(Run.of("rewrite", "--threshold", "50", text).status()).isEqualTo(2);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
