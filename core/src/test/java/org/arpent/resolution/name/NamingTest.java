package org.arpent.resolution.name;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arpent.language.Language;
import org.arpent.resolution.Parsed;
import org.arpent.resolution.link.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamingTest {
    private static Naming naming(String language, String sentences) {
        return Naming.of(Parsed.mentions(language, sentences), KnownNames.NONE);
    }

    private static Outcome grouped(Naming naming, Map<Integer, Integer> links) {
        return new IdentityStage(naming).apply(Parsed.linked(naming.mentions(), links));
    }

    /** A sentence for each name, as its object. */
    private static String sentences(String entity, String names) {
        return Arrays.stream(names.split(", "))
                .map(name -> "saw/VERB/0/root [" + entity + " "
                        + name.replaceFirst(" |$", "/PROPN/1/obj~")
                                .replace(" ", "/PROPN/2/flat ")
                                .replace('~', ' ')
                        + (name.contains(" ") ? "/PROPN/2/flat ]" : "]"))
                .collect(Collectors.joining(" . "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        en | p | Nora Hale, Nora, Miss Hale            | Nora Hale + Nora + Miss Hale
        en | p | Nora Hale, N. Hale                    | Nora Hale + N. Hale
        en | p | Elizabeth Hale, Lizzy                 | Elizabeth Hale + Lizzy
        en | p | Mr. Hale, Mister Hale                 | Mr. Hale + Mister Hale
        en | p | Nora Hale, Edith Hale                 | Nora Hale; Edith Hale
        en | p | Mr. Hale, Mrs. Hale, Miss Hale        | Mr. Hale; Mrs. Hale; Miss Hale
        en | p | Hugh Hale Jr., Hugh Hale Sr.          | Hugh Hale Jr.; Hugh Hale Sr.
        en | p | Nora Hale, Mr. Hale                   | Nora Hale; Mr. Hale
        fr | p | Me Paul Aubry, Me Roux, Me Aubry      | Me Paul Aubry + Me Aubry; Me Roux
        en | p | Sir Hugh Hale, Mr. Hale               | Sir Hugh Hale + Mr. Hale
        en | o | Tarn Water Inc., Tarn Water, Tarn     | Tarn Water Inc. + Tarn Water + Tarn
        en | o | Tarn Water Board, TWB                 | Tarn Water Board + TWB
        en | o | Tarn Water, Tarn Steel, Tarn          | Tarn Water; Tarn Steel; Tarn
        de | p | Nora Hale, Nora                       | Nora Hale; Nora
        """)
    void groupsNamesWithoutAnyLink(String language, String type, String names, String entities) {
        assertThat(Parsed.entities(grouped(naming(language, sentences(type, names)), Map.of())))
                .isEqualTo(entities);
    }

    @Test
    void aLinkBetweenTwoPeopleIsCutAndThePronounFollowsItsAntecedent() {
        Naming naming = naming("en", sentences("p", "Nora Hale, Edith Hale") + " . [p she/PRON/0/root ]");
        assertThat(Parsed.entities(grouped(naming, Map.of(1, 0, 2, 1)))).isEqualTo("Nora Hale; Edith Hale + she");
    }

    @Test
    void aRankAndAMisterWhoBothRecurAreTwoMen() {
        Naming naming = naming("en", sentences("p", "Major Hugh Hale, Mr. Hale, ".repeat(5) + "Hugh"));
        assertThat(grouped(naming, Map.of()).entities())
                .containsExactly(List.of(0, 2, 4, 6, 8, 10), List.of(1, 3, 5, 7, 9));
    }

    @Test
    void aTitleAloneIsItsOneHolder() {
        String bare = " . saw/VERB/0/root [p the/DET/3/det/Definite=Def Admiral/PROPN/1/obj ]";
        assertThat(grouped(naming("en", sentences("p", "Admiral Hale, ".repeat(4) + "Hale") + bare), Map.of())
                        .entities())
                .hasSize(1);
        assertThat(grouped(
                                naming("en", sentences("p", "Admiral Hale, Admiral Roos, ".repeat(4) + "Hale") + bare),
                                Map.of())
                        .entities())
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"née, 1", "formerly, 1", "and, 2", "now, 2"})
    void theTextMayJoinTwoNames(String word, int people) {
        Naming naming = naming(
                "en",
                "[p Mrs./PROPN/0/root Hale/PROPN/1/flat ] ,/PUNCT/1/punct " + word
                        + "/ADV/5/advmod [p Miss/PROPN/1/dep Roos/PROPN/5/flat ]");
        assertThat(grouped(naming, Map.of()).entities()).hasSize(people);
    }

    @Test
    void aSharedNameIsNotThatOfSomeoneWhomTheSentenceNamesToo() {
        Naming naming = naming(
                "en",
                sentences("p", "Edith Hale, Nora Hale")
                        + " . [p Miss/PROPN/3/nsubj Hale/PROPN/1/flat ] thanked/VERB/0/root [p Nora/PROPN/3/obj ]");
        assertThat(Parsed.entities(grouped(naming, Map.of()))).isEqualTo("Edith Hale + Miss Hale; Nora Hale + Nora");
    }

    @Test
    void aFirmDoesNotTakeItsFoundersName() {
        Naming naming = naming(
                "en",
                sentences("o", "Tarn Steel") + " . " + sentences("p", "Henry Tarn") + " . " + sentences("o", "Tarn"));
        assertThat(Parsed.entities(grouped(naming, Map.of()))).doesNotContain("Tarn Steel + Tarn");
    }

    @Test
    void aPartOfANameIsNoMentionOfItsOwnBearer() {
        Naming naming = naming("en", "saw/VERB/0/root [o [o Tarn/PROPN/3/compound ] Steel/PROPN/1/obj ]");
        assertThat(Parsed.entities(grouped(naming, Map.of()))).isEqualTo("Tarn Steel");
    }

    @Test
    void aNameDoesNotRunOnIntoItsClause() {
        Naming naming =
                naming("en", "[p Ida/PROPN/0/root Roos/PROPN/1/flat paints/NOUN/4/compound boats/NOUN/1/appos ]");
        assertThat(Parsed.entities(grouped(naming, Map.of()))).isEqualTo("Ida Roos");
    }

    @Test
    void anEntityIsCalledByItsFullNameWithoutAnOffice() {
        Naming naming = naming("en", sentences("p", "President Nora Hale, Hale, Hale"));
        UsualName usual = UsualName.of(List.of(0, 1, 2), naming);
        assertThat(usual.name()).isEqualTo("Nora Hale");
        assertThat(usual.aliases()).containsExactly("Hale", "President Nora Hale");
        assertThat(usual.gender()).isEqualTo("feminine");
    }

    @Test
    void aNameIsTakenApart() {
        PersonName name = PersonName.of(
                        List.of("mrs.", "anne", "-", "marie", "de", "roux", "jr."), NameWords.of(Language.of("en")))
                .orElseThrow();
        assertThat(name.title().married()).isTrue();
        assertThat(name.parts()).containsExactly("anne-marie", "roux");
        assertThat(name.suffix()).isEqualTo("jr");
    }
}
