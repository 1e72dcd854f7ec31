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
            Renée sold her café.                                           | Renée sold Renée's café
            The Reverend Tom Avery saw the dam. He bought a boat.          | . Tom Avery bought
            Le docteur Luc Roche a visité Nantes. Il a acheté du vin.      | . Luc Roche a acheté
            La présidente Anne Roche a visité Nantes. Elle a été élue.     | . Anne Roche a été
            L'ancien député Luc Roche a visité Nantes. Il a été élu.       | . Luc Roche a été
            Le roi Louis a visité Nantes. Il a acheté du vin.              | . Le roi Louis a acheté
            Luc est sorti de la maison. Il fait un gâteau.                 | . Luc fait un gâteau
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
                "Editors are able to remove comments. They cannot be recovered later.",
                "Les éditeurs peuvent supprimer des messages. Ils ne peuvent pas être restaurés ensuite.",
                "Le vieux docteur Roche a visité Nantes. Il a acheté du vin.",
                "Luc est sorti de la maison. Il pleut.",
                "Le système était simple, il suffisait à chacun de remplir un sac.",
                "Luc est sorti de la maison. Il va neiger.",
                "Luc est sorti de la maison. Il faisait très froid.",
                "Luc est sorti de la maison. Il est minuit.",
                "Luc est sorti de la maison. Il vaut mieux attendre.",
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
