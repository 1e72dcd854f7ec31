package org.arpent.analysis.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageGuessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | The miller sold his horse, and he was sorry for it.
            fr | Le meunier a vendu son cheval, et il s’en est repenti dans la nuit.
            fr | Marie aime son chat. Elle le nourrit.
            es | El molinero vendió su caballo y se arrepintió por la noche, pero ya era tarde para él.
            de | Der Müller hat sein Pferd verkauft, und er war nicht froh, dass es weg ist.
            nl | De molenaar verkocht zijn paard, maar hij had er die nacht al spijt van.
            it | Il mugnaio ha venduto il suo cavallo, ma non è contento di questo.
            ru | Мельник продал лошадь, но он был не рад, что так вышло, и только вздыхал.
            ja | 粉屋は馬を売って、その夜に後悔した。
            zh | 磨坊主卖了他的马，当晚就后悔了。
            """)
    void namesTheLanguage(String language, String text) {
        assertThat(LanguageGuess.of(text)).contains(language);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Yes",
                "12 34 56",
                "Rio de Janeiro, La Paz, Los Angeles",
                "Ida van der Berg, Jan van den Bos, Piet op de Hoek, Els in het Veld",
                "Run gcc -o a.out -I /usr/de/la/que --en --el a_y.c",
                "Die, men! War den hat.",
                "He wrote 你好 and α, β, γ.",
                "Msaga nafaka aliuza farasi wake na usiku ule alijuta sana kwa sababu alimpenda."
            })
    void staysSilentOnShortOrUnknownText(String text) {
        assertThat(LanguageGuess.of(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "fr, Il pleut.",
        "en, It rains.",
        "en, Zoé",
        "fr, Zoé râle.",
        "en, Claire Dubois met Hélène Lefèvre.",
        "fr, '— Entrez, dit Berthe. — Merci, répondit Lucien.'"
    })
    void choosesAmongGivenLanguagesOnLittleEvidence(String language, String text) {
        assertThat(LanguageGuess.among(List.of("en", "fr"), text)).isEqualTo(language);
    }

    @Test
    void judgesALongTextByAllOfIt() {
        String german = "Der Müller hat sein Pferd verkauft, und er war nicht froh, dass es weg ist. ";
        String english = "The miller sold his horse, and he was sorry for it. ";
        assertThat(LanguageGuess.of(german.repeat(50) + english.repeat(1000))).contains("en");
        assertThat(LanguageGuess.of(english.repeat(70) + german.repeat(1000))).contains("de");
    }

    @Test
    void aRawTextInALanguageWithNoModelIsRefusedUnlessOneIsNamed() {
        String text = "El molinero vendió su caballo y se arrepintió por la noche, pero ya era tarde para él.";
        assertThatThrownBy(() -> Resolver.automatic().resolve(text))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Spanish", "train a model for 'es'");
        assertThatThrownBy(() -> Resolver.automatic().withModelFor(Document.of("", text)))
                .isInstanceOf(InputException.class);
        assertThat(Resolver.bundled("fr").resolve(text).warnings())
                .singleElement()
                .asString()
                .contains("Spanish");
        Document corpus = Document.ofWords("", List.of(List.of(text.split(" "))));
        assertThat(Resolver.automatic().resolve(corpus).warnings())
                .singleElement()
                .asString()
                .contains("Spanish");
    }
}
