package org.arpent.resolution.candidate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arpent.Trees;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.language.HashedWordTable;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.Taxonomy;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstraintsTest {
    private static final Lexicon LEXICON = new Lexicon(
            Language.of("en").featureWords(),
            HashedWordTable.of(Map.of("nora", new int[] {10, 5}, "edith", new int[] {10, 5})),
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            Taxonomy.EMPTY);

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
            false | [a Ferris/PROPN/0/root ] . [b Quill/PROPN/0/root ]
            true  | [a Ferris/PROPN/0/root ] [b Quill/PROPN/1/appos ]
            true  | [a Ferris/PROPN/0/root ] . [b Dad/PROPN/0/root ]
            true  | [a Ferris/PROPN/0/root ] . [b the/DET/2/det Commodore/PROPN/0/root ]
            true  | [a Ferris/PROPN/0/root ] . [b JPF/PROPN/0/root ]
            true  | [a Nora/PROPN/0/root Hale/PROPN/1/flat ] [a Edith/PROPN/1/appos Hale/PROPN/3/flat ] . [b Edith/PROPN/0/root Hale/PROPN/1/flat ]
            true  | [a Barbara/PROPN/0/root ] . [b Barb/PROPN/0/root ]
            true  | [a pilot/NOUN/0/root Ken/PROPN/1/flat Ferris/PROPN/2/flat ] . [b Ferris/PROPN/0/root ]
            false | [a Mr./PROPN/0/root Ferris/PROPN/1/flat ] . [b Mr./PROPN/0/root Quill/PROPN/1/flat ]
            true  | [a Petrov/PROPN/0/root ] . [b Petrova/PROPN/0/root ]
            false | [a Mr./PROPN/0/root Hale/PROPN/1/flat ] . [b Mrs./PROPN/0/root Hale/PROPN/1/flat ]
            false | [a Nora/PROPN/0/root Hale/PROPN/1/flat ] . [b Edith/PROPN/0/root Hale/PROPN/1/flat ]
            true  | [a Nora/PROPN/0/root Hale/PROPN/1/flat ] . [b N./PROPN/0/root Hale/PROPN/1/flat ]
            true  | [a Nora/PROPN/0/root Hale/PROPN/1/flat ] . [b Miss/PROPN/0/root Hale/PROPN/1/flat ]
            false | [a Nora/PROPN/0/root ] . [b the/DET/2/det cook/NOUN/0/root ] [c Edith/PROPN/2/appos ]
            true  | [a Nora/PROPN/0/root ] . [b the/DET/2/det cook/NOUN/0/root ] [c Nora/PROPN/2/appos ]
            """)
    void keepsTwoPeopleApartByTheirNames(boolean allowed, String sentences) {
        assertThat(allows(sentences)).isEqualTo(allowed);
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
