package org.arpent.resolution.candidate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arpent.Trees;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstraintsTest {
    private static final Lexicon LEXICON = Lexicon.EMPTY.with(Language.of("en").featureWords());

    /** Whether mention b may join the entity of the mentions before it. All are people. */
    private static boolean allows(String sentences) {
        Annotated annotated = Trees.of(sentences.split(" \\. "));
        AnalysedText text = new AnalysedText(annotated.document(), Language.of("en"), LEXICON);
        List<Detection> detections = annotated.spans().stream()
                .sorted()
                .map(span -> new Detection(span, text.parse().headOf(span), 1, 1, "person", 1))
                .toList();
        CandidateMentions mentions = new CandidateMentions(text, detections, true);
        EntitiesSoFar entities = new EntitiesSoFar(mentions);
        int earlier = annotated.chains().get(0).mentions().size();
        for (int mention = 0; mention < earlier; mention++) {
            entities.add(mention, mention - 1);
        }
        return Constraints.allow(mentions, entities, 0, earlier);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | [a we/PRON/0/root ] . [b I/PRON/0/root ]
            false | [a she/PRON/0/root ] . [b they/PRON/0/root ]
            true  | [a she/PRON/0/root ] . [b I/PRON/0/root ]
            true  | [a Nora/PROPN/0/root/Number=Sing ] . [b they/PRON/0/root ]
            """)
    void keepsAPersonApartFromAGroup(boolean allowed, String sentences) {
        assertThat(allows(sentences)).isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | [a Nora/PROPN/2/nsubj ] saw/VERB/0/root [b her/PRON/2/obj ]
            true  | [a Nora/PROPN/2/nsubj ] saw/VERB/0/root [b herself/PRON/2/obj/Reflex=Yes ]
            true  | [a Nora/PROPN/2/nsubj ] looked/VERB/0/root behind/ADP/4/case [b her/PRON/2/obl ]
            """)
    void keepsAnObjectApartFromItsSubject(boolean allowed, String sentences) {
        assertThat(allows(sentences)).isEqualTo(allowed);
    }
}
