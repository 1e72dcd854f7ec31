package org.arpent.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.arpent.learn.Hash;
import org.junit.jupiter.api.Test;

class LexiconTest {
    // entity > (animal > (dog, cat), tool)
    private final Taxonomy taxonomy = new Taxonomy(new int[] {0, 1, 2, 2, 1}, new int[] {3, 5, 5, 5, 6});

    @Test
    void aSynsetIsBelowItsAncestorsAlone() {
        assertThat(taxonomy.isBelow(3, 1)).isTrue();
        assertThat(taxonomy.isBelow(3, 0)).isTrue();
        assertThat(taxonomy.isBelow(4, 1)).isFalse();
        assertThat(taxonomy.isBelow(1, 1)).isFalse();
        assertThat(taxonomy.classOf(2, 3)).isEqualTo(1);
        assertThat(taxonomy.classOf(4, 3)).isEqualTo(0);
    }

    @Test
    void survivesStorage() {
        HashedWordTable given = HashedWordTable.of(Map.of("lea", new int[] {10, 4}, "kim", new int[] {7, 5}));
        HashedWordTable nouns = HashedWordTable.of(Map.of("cat", new int[] {3, 4}));
        Lexicon lexicon = Lexicon.read(new Lexicon(
                        Language.of("en").featureWords(),
                        given,
                        HashedWordTable.EMPTY,
                        nouns,
                        HashedWordTable.EMPTY,
                        HashedWordTable.EMPTY,
                        taxonomy)
                .entries()::get);
        assertThat(lexicon.genderOfName(Hash.of("lea"))).isEqualTo(Gender.FEMININE);
        assertThat(lexicon.genderOfName(Hash.of("kim"))).isEqualTo(Gender.UNKNOWN);
        assertThat(lexicon.genderOfNoun(Hash.of("uncle"))).isEqualTo(Gender.MASCULINE);
        assertThat(lexicon.senses(Hash.of("cat"))).containsExactly(3, 4);
        assertThat(lexicon.senses(Hash.of("dog"))).isEmpty();
    }

    @Test
    void keysIgnoreCaseAccentsAndTheStyleOfQuotes() {
        assertThat(Lexicon.key("Zoe\u0301")).isEqualTo("zoé");
        assertThat(Lexicon.key("L’")).isEqualTo("l'");
        assertThat(Lexicon.key("``")).isEqualTo(Lexicon.key("”"));
    }
}
