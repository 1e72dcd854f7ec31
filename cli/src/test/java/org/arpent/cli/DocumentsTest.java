package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Documents as people have them, through the commands and the bundled models. In the tables, ⏎ is a line end. */
class DocumentsTest {
    @TempDir
    Path folder;

    /** What stands in braces is a word of the source and, after the slash, what it must become. */
    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            a.md → # Ines Varga⏎⏎Ines Varga paints. {She/Ines Varga} lives in Pecs.⏎
            a.md → Doctor **Okafor** came home. *{He/Doctor Okafor}* was tired.
            a.md → Nadia sold {her/Nadia's} kayak:⏎⏎```⏎she = her(it)⏎```⏎⏎Type `she` twice.
            a.txt → Doctor _Okafor_ came home. {He/Doctor Okafor} was tired.
            a.txt → Na-⏎dia sold {her/Nadia's} kayak in cold weat-⏎her.
            a.txt → Ana: I saw Nadia⏎Ben: {she/Nadia} sold a kayak⏎
            a.html → <p title="she">Ines <i>Varga</i> paints. {She/Ines Varga} lives in Pecs.</p><script>she</script>
            a.srt → 1⏎00:00:01,000 --> 00:00:02,000⏎BEN: I met Ines⏎Varga and⏎⏎2⏎00:00:02,000 --> 00:00:03,000⏎{she/Ines Varga} was well.⏎
            a.vtt → WEBVTT⏎⏎00:01.000 --> 00:02.000⏎<v Ben>I met Nadia and⏎⏎00:02.000 --> 00:03.000⏎<v Ben>{she/Nadia} was well.⏎
            a.csv → n,text,"m"⏎1,Nadia sold {her/Nadia's} kayak.,"x"⏎2,She left.,⏎
            """)
    void rewritingChangesNothingButItsEdits(String name, String text) throws IOException {
        String edit = "\\{([^/]+)/([^}]+)}";
        Run run = Run.of("rewrite", "--threshold", 0.5, file(name, text.replaceAll(edit, "$1")));
        assertThat(run).isEqualTo(new Run(0, text.replaceAll(edit, "$2").replace('⏎', '\n'), ""));
    }

    @Test
    void offsetsPointIntoTheSourceAndTheResultIsReadAgainAsItWas() throws IOException {
        String json = Run.of("resolve", file("a.html", "<p>Ines <b>Varga</b> paints. She left."), "--to", "json")
                .out();
        assertThat(json).contains("\"name\":\"Ines Varga\"", "\"start\":3,\"end\":16,\"text\":\"Ines Varga\"");
        assertThat(Run.of("resolve", file("a.jsonl", json), "--to", "json").out())
                .isEqualTo(json);
    }

    @Test
    void labelsAreSpeakersUnlessTheTextIsSaidToBePlain() throws IOException {
        Path chat = file("chat.txt", "Ana: I called you⏎Ben: I missed you⏎");
        assertThat(Run.of("resolve", chat, "--to", "json").out())
                .contains("{\"speaker\":\"Ben\",\"start\":23,\"end\":35}");
        assertThat(Run.of("resolve", chat, "--to", "json", "--from", "text").out())
                .doesNotContain("speaker");
    }

    @Test
    void citationMarksAndWrappingLeaveTheSentencesAsTheyAre() throws IOException {
        String plain = Run.of("resolve", file("a.txt", "Lea met Dr. Roy. He paints. She sings."), "--to", "conllu")
                .out();
        Path marked = file("a.txt", "Lea met Dr.⏎Roy.[1] He paints.[2][3] She sings.");
        assertThat(Run.of("resolve", marked, "--to", "conllu").out()).isEqualTo(plain);
    }

    @Test
    void codeIsNoMentionAndSwaysNoLanguage() throws IOException {
        String code = "```⏎" + "if it is in the list and not in this one⏎".repeat(20) + "```⏎";
        Run run = Run.of("resolve", file("a.md", code + "Zoé lance `it` et elle part avec son frère."), "--to", "json");
        assertThat(run.out()).contains("\"language\":\"fr\"").doesNotContain("\"text\":\"it\"");
    }

    @Test
    void codeIsNeverANameOrASpeaker() throws IOException {
        String text = "\"Stop,\" said `ada`. Mr. `ada` works at the `lib` Company. The `ls` tool broke, and it hung.⏎⏎";
        Run run = Run.of("resolve", file("a.md", text.repeat(12)), "--to", "json");
        assertThat(run.out()).contains("\"quotations\"").doesNotContain("XYZ", "\"text\":\"ada\"");
    }

    @Test
    void warnsOfTwoLanguages() throws IOException {
        Path mixed = file(
                "a.txt",
                "Tom lost his hat and he wept.⏎⏎Yves a perdu son chapeau dans la rue. Il est triste, car on le lui avait"
                        + " donné pour son anniversaire.");
        assertThat(Run.of("resolve", mixed).err()).contains("warning", "English", "French");
    }

    @Test
    void aFolderOfPagesIsReadWithItsReadMeButACorpusWithout() throws IOException {
        file("README.md", "Lea ran.");
        file("b.html", "<p>Tom ran.");
        file("c.vtt", "WEBVTT⏎⏎00:01.000 --> 00:02.000⏎Zoe ran.");
        file("LICENSE", "Anyone may run.");
        assertThat(Run.of("rewrite", folder).out())
                .contains("Lea", "Tom", "Zoe")
                .doesNotContain("Anyone");
        file("d.jsonl", "{\"text\": \"Ida ran.\"}");
        assertThat(Run.of("rewrite", folder).out()).contains("Ida").doesNotContain("Lea");
    }

    @Test
    void turnsComeBackRewrittenWithTheirFields() throws IOException {
        Path call = file("a.jsonl", """
                {"turns": [{"speaker": "Ana", "text": "Nadia sold her kayak.", "start": 1.5}, \
                {"speaker": "Ben", "text": "Good.", "start": 4, "ts": null}]}""");
        String json = Run.of("rewrite", call, "--to", "json").out();
        assertThat(json).contains("""
                "turns":[{"speaker":"Ana","text":"Nadia sold Nadia's kayak.","start":1.5},\
                {"speaker":"Ben","text":"Good.","start":4,"ts":null}]""");
        assertThat(Run.of("rewrite", file("b.jsonl", json)).out()).isEqualTo("Nadia sold Nadia's kayak.\nGood.\n");
    }

    @Test
    void theFieldThatHoldsTheTextCanBeNamed() throws IOException {
        Path posts = file("a.jsonl", "{\"id\": 1, \"body\": \"Nadia sold her kayak.\"}");
        assertThat(Run.of("rewrite", posts).err()).contains("'id', 'body'", "--text-field");
        assertThat(Run.of("rewrite", posts, "--text-field", "body").out()).isEqualTo("Nadia sold Nadia's kayak.\n");
    }

    @ParameterizedTest
    @CsvSource({
        "a.md, %PDF-1.7, a PDF",
        "a.csv, %PDF-1.7, a PDF",
        "a.srt, Lea ran., --from",
        "a.html, <p>Lea ran and ran and ran., --max-characters"
    })
    void badFilesAreRefusedByName(String name, String content, String cause) throws IOException {
        Run run = Run.of("rewrite", file(name, content), "--max-characters", 20);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(name, cause);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content.replace('⏎', '\n'));
    }
}
