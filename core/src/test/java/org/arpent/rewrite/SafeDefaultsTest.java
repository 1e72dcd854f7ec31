package org.arpent.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.arpent.Resolver;
import org.arpent.format.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the defaults do with the fast models' own links, which are often wrong. */
class SafeDefaultsTest {
    private static String rewritten(String text) {
        return Rewriting.of(Resolver.automatic().resolve(text)).text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Former mayor Rita Olsen opened the fair. She was born in 1950. | Rita Olsen was born
            The late Tom Avery built the dam. He retired in 1990.          | . Tom Avery retired
            The council met on Friday. It passed the budget.               | The council passed
            Zoé râle dans la cuisine. Mais qu'elle s'en aille.             | que Zoé s'en aille
            """)
    void makesPlainEdits(String text, String edited) {
        assertThat(rewritten(text)).contains(edited);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rita Olsen left in June. \"She was never on time,\" the clerk said.",
                "Rita Olsen est partie en juin. « Elle n'était jamais à l'heure », dit le commis.",
                "'My uncle is away,' said Eva. He was in Rome.",
                "Eva had no bike. Tom walked her home.",
                "The miller married in May. They bought a farm, and their son was born there.",
                "Editors can remove comments. They cannot be recovered later.",
                "Buyers may return goods before they are used.",
                "The router sends each packet to a switch. When it fails, its queue is lost."
            })
    void makesNoEditThatMayBeFalse(String text) {
        assertThat(rewritten(text)).isEqualTo(text);
    }

    @Test
    void leavesABlockQuotationAtAnyThreshold() {
        String text = "Rita Olsen left in June.\n\n> She was never on time.\n\nShe moved to Rome.\n";
        assertThat(Rewriting.of(Resolver.bundled("en").resolve(Format.MARKDOWN.document("", text)), 0.1)
                        .text())
                .contains("> She was never", "Rita Olsen moved");
    }

    @Test
    void aFoundersSurnameNeverBecomesHisFirm() {
        String text = "Dyson Tool Company was founded by Peter Dyson.\nDyson was born on a farm in Ohio.";
        assertThat(Chunker.DEFAULT
                        .withSize(50)
                        .withRewriting(true)
                        .chunk(Resolver.bundled("en").resolve(text))
                        .get(1)
                        .body())
                .matches("(Peter )?Dyson was born.*");
    }
}
