package org.arpent.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class LanguageTest {
    @Test
    void aRegionHasItsLanguagesWordsAndAnUnknownLanguageHasNone() {
        assertThat(Language.of("fr-CA").words("titles").get("title", "mme").gender())
                .isEqualTo(Gender.FEMININE);
        assertThat(Language.of("xx").featureWords().isEmpty()).isTrue();
        assertThat(Language.of("xx").weights("speakers")).isEmpty();
    }

    @Test
    void everyListedLanguageHasPronounsAndTitles() {
        assertThat(Language.all()).isNotEmpty().allSatisfy(language -> {
            assertThat(language.featureWords().words("pronoun")).isNotEmpty();
            assertThat(language.featureWords().words("title")).isNotEmpty();
        });
    }

    @Test
    void aListHasTraitsValuesPhrasesAndAbbreviations() {
        WordList list = new WordList("""
                # A comment.
                title Masc: mr. mister
                short: 'll=will you_know
                pet: harold harry
                pet: henry harry
                """);
        assertThat(list.get("title", "mister").first()).isEqualTo("mr.");
        assertThat(list.get("title", "mr").gender()).isEqualTo(Gender.MASCULINE);
        assertThat(list.value("short", "'ll")).contains("will");
        assertThat(list.has("short", "you know")).isTrue();
        assertThat(list.has("short", "mister")).isFalse();
        assertThat(list.all("pet", "harry")).map(WordList.Entry::first).containsExactly("harold", "henry");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new WordList("title mr"))
                .withMessageContaining("no colon");
    }
}
