package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fields of each command's JSON, on inputs that bring out the optional ones too. */
class JsonSnapshotTest {
    /** Links that any model finds, then some that none can be sure of, and then a text that earns a warning. */
    static final String TEXTS = """
            {"id": "a", "turns": [{"speaker": "Ana", "text": "Nadia sold her kayak. Nadia left."}]}
            {"id": "b", "text": "Tom met Bill and John. He told him that Paul had seen his dog near a cat. It bit him."}
            {"id": "m", "text": "**Nadia** sold her kayak.", "markup": "markdown"}
            {"id": "c", "text": "Elle a vendu son bateau et elle ne le regrette pas, mais il est dans le port de la ville."}
            """;

    /** A mention with a gap. */
    static final String KEY = """
            # newdoc id = d
            # global.Entity = eid-etype-head-other
            1\tDogs\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1[1/2]-animal-1)
            2\tcame\t_\t_\t_\t_\t_\t_\t_\t_
            3\tgalore\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1[2/2]-animal-1)
            4\tthey\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1-animal-1)

            """;

    @TempDir
    private static Path folder;

    @BeforeAll
    static void write() throws IOException {
        Files.writeString(folder.resolve("texts"), TEXTS, UTF_8);
        Files.writeString(folder.resolve("book"), "Chapter 1\n\nIt rained.\n\nChapter 2\n\n\"Come,\" said Nadia.\n");
        Files.writeString(folder.resolve("gap"), KEY);
        Files.writeString(folder.resolve("known"), "key,name,aliases\nn1,Nadia,Nady\n");
        Files.writeString(folder.resolve("ratings"), "response,rating\nkey,3\ngood,2\nbad,1\n");
        Columns.write(
                folder.resolve("key"), "d Al/(1) he/(1) his/(1) Bo/(2) she/(2) a/(3 cat/3) it/(3) so/(4) do/(4) x");
        Columns.write(folder.resolve("good"), "d Al/(1) he/(1) his/(1) Bo/(2) she/(2) a/(3 cat/3) it/(3) so do x");
        Columns.write(folder.resolve("bad"), "d Al/(1) he/(1) his/(2) Bo/(2) she/(2) a cat/(3) it/(3) so do x/(3)");
        Visits.write(folder.resolve("train"), 12, 1);
        Visits.write(folder.resolve("dev"), 3, 2);
    }

    /** A word after {@code @} names one of the files above, and semicolons part commands. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            resolve          | resolve @texts --model en --entities @known --to json; resolve @gap --model en --mentions given --to json
            jsonlines        | resolve @texts --model en --to jsonlines
            convert          | convert @gap --to json; convert @texts --to json
            rewrite          | rewrite @texts --model en --to json
            chunk            | chunk @texts --model en --entities @known --size 12 --rewrite --threshold 0
            entities         | entities @texts --model en --entities @known --to json
            cast             | cast @texts --model en --to json; cast @book --model en --to json
            inspect          | inspect en --to json; inspect en-accurate --to json
            score            | score @key @bad --metric ceafu --to json; score @gap @gap --per-document --to json
            score-macro      | score @key @bad @good @bad --per-document --metric muc,blanc,zero --to json
            compare          | compare @key @good @bad --rounds 10 --to json
            agree            | agree @key @good @bad --rounds 10 --to json
            errors           | errors @key @bad --to json
            experiment       | experiment --train @train --dev @dev --test @dev --lang xx --rounds 10 --aggressiveness 1 --passes 1 --indicators same-sentence --to json
            audit-properties | audit properties --max-n 4 --random 5 --trials 5 --to json
            audit-bias       | audit bias @key --samples 2 --to json
            audit-correlate  | audit correlate @key @key @good @bad --ratings @ratings --rounds 10 --to json
            """)
    void keepsEveryField(String name, String commands) throws IOException {
        Set<String> facts = new TreeSet<>();
        for (String command : commands.split("; ")) {
            Run run = Run.of(Stream.of(command.split(" "))
                    .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                    .toArray());
            assertThat(run.status()).as(run.err()).isZero();
            facts.addAll(JsonShape.of(run.out()));
        }
        // Whether a tree that is learned here has branches is chance. That of inspect has the same fields.
        facts.removeIf(fact -> fact.matches("/trees/\\[]/tree/(children|indicator).*"));
        // So is whether there is a note, such as that of a solver that ran out of time.
        facts.remove("/notes/[] string");
        Snapshot.named("json-" + name).check(facts);
    }
}
