package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds our CoNLL-U to the validator of Universal Dependencies, {@code udvalidate} from the Python package udtools. */
class UdValidatorTest {
    private static final String ENGLISH = """
            The Harbour

            Ines Roy and Dr. O'Hara bought a boat for $4.20 in the U.S. (it wasn't new). They cannot sail it.
            "I'll learn," she told him. Alice met Bob. They talked, and their dog slept.
            """;

    private static final String FRENCH = """
            Zoé parle du bateau aux enfants. « Je l'ai payé 10 000 euros », dit-elle. Qu'en pensent-ils ?

            Paul a rencontré Marie. Ils sont allés au port, dont le phare était éteint.
            """;

    private static final String ODD = """
            {"id":"empty","text":""}
            {"id":"a b/c","text":"Yes"}
            {"id":"a b/c","text":"lol @kim: we lost again. u"}
            {"text":"🦊 Lea waved\\u2028at him. She\\u0085left.\\tShe\\u200b ran\\u00a0\\u00a0far. \\u0007 \\u200b"}
            {"text":"That dough, when left in the sun, rises fast.[1] It was un-\\nusual | odd = _ # \\\\s"}
            {"turns":[{"speaker":"Jo Ann","text":"I called you."},{"text":""},{"speaker":"I","text":"I missed you"}]}
            {"sentences":[["Ines","rowed",".","\\n\\n"],[" "],["She","","saw","New  York"," it "]]}
            {"id":"blank","text":" \\n"}
            """;

    private static final String STANZA = """
            # text = Ines left.
            # sent_id = 0
            1~Ines~_~_~_~_~0~_~_~coref_chains=unit-repr-id0
            2~left~_~_~_~_~1~_~_~_
            3~.~_~_~_~_~2~_~_~SpaceAfter=No
            """;

    private static final String CONLL2012 = """
            #begin document (nw/tale); part 000
            t 0 0 Ines NNP (TOP(S(NP*) - - - Jo (PERSON) (1)
            t 0 1 sold VBD (VP* sell 01 - Jo * -
            t 0 2 her PRP$ (NP* - - - Jo * (1)
            t 0 3 boat NN *)) - - - Jo * -
            t 0 4 . . *)) - - - Jo * -
            #end document
            """;

    /** A plural with two antecedents. */
    private static final String PLURAL = """
            # global.Entity = eid-etype-head-other
            # sent_id = 1
            # text = Al told Bo they won
            1~Al~Al~PROPN~_~_~2~nsubj~2:nsubj~Entity=(e1-person-1)
            2~told~tell~VERB~_~_~0~root~0:root~_
            3~Bo~Bo~PROPN~_~_~2~iobj~2:iobj~Entity=(e2-person-1)
            4~they~they~PRON~_~_~5~nsubj~5:nsubj~Entity=(e3-person-1)|SplitAnte=e1<e3,e2<e3
            5~won~win~VERB~_~_~2~ccomp~2:ccomp~_
            """;

    private static final String MORE_FIELDS = """
            # global.Entity = eid-etype-head-other-infstat
            # sent_id = 1
            1~Tom~Tom~PROPN~_~Number=Sing|Gender=Masc~0~root~_~Entity=(e1-person-1--new)
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void findValidator() {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> Files.isExecutable(Path.of(place, "udvalidate")));
        assertTrue(
                found || !"true".equals(System.getenv("CI")), "CI needs udvalidate, from the Python package udtools");
        assumeTrue(found, "needs udvalidate on the PATH: pip install udtools");
    }

    @Test
    void resultsPass() throws IOException, InterruptedException {
        Run run = Run.of(
                "resolve",
                "--to",
                "conllu",
                "--singletons",
                "keep",
                file("a/ch1.txt", ENGLISH),
                file("b/ch1.txt", FRENCH),
                file("odd.jsonl", ODD),
                file("page.md", "# Ines\n\nShe ran `ls  -l`**twice**.\n\n- It failed\n- She left"),
                file("page.html", "<h1>Ines</h1><p>She&nbsp;left.</p><p>Tom<br>ran</p>"),
                file(
                        "call.vtt",
                        "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Jo Ann>I sold\n\n00:02.000 --> 00:03.000\nmy boat.\n"),
                file("one.conllu", STANZA),
                file("two.conllu", STANZA),
                file("tale.conll", CONLL2012));
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Entity=(", "\tdu\t");
        assertThat(run.err()).contains("a document without words").doesNotContain("validator");
        assertThat(validate(run.out())).isEmpty();
    }

    @Test
    void corporaThatDifferPassAsOneFile() throws IOException, InterruptedException {
        Run run = Run.of(
                "convert",
                "--to",
                "conllu",
                file("a.conllu", PLURAL),
                file("b.conllu", MORE_FIELDS),
                file("c.conllu", PLURAL));
        assertThat(run.out()).contains("SplitAnte=e1<e3,e2<e3", "SplitAnte=e5<e7,e6<e7", "(e4-person-1-infstat:new)");
        assertThat(run.err()).doesNotContain("validator");
        assertThat(validate(run.out())).isEmpty();
    }

    @Test
    void whatCannotPassUnchangedGetsAWarning() throws IOException, InterruptedException {
        Run run = Run.of("resolve", "--to", "conllu", file("a.txt", "Zoe\u0301 est partie."));
        assertThat(run.out()).contains("Zoe\u0301");
        assertThat(run.err()).contains("the UD validator will object", "NFC");
        assertThat(validate(run.out())).contains("unicode-normalization");
    }

    /** The validator's report, or the empty string if it passes the file. */
    private String validate(String conllu) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("output.conllu"), conllu);
        ProcessBuilder command =
                new ProcessBuilder("udvalidate", "--lang", "ud", "--level", "2", "--coref", file.toString());
        command.environment().put("PYTHONUTF8", "1");
        Process process = command.redirectErrorStream(true).start();
        String report = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.waitFor() == 0 ? "" : "failed: " + report;
    }

    private Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content.replace('~', '\t'));
    }
}
