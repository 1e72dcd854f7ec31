package org.arpent.analysis.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
                "Msaga nafaka aliuza farasi wake na usiku ule alijuta sana kwa sababu alimpenda."
            })
    void staysSilentOnShortOrUnknownText(String text) {
        assertThat(LanguageGuess.of(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"fr, Il pleut.", "en, It rains.", "en, Zoé"})
    void choosesAmongGivenLanguagesOnLittleEvidence(String language, String text) {
        assertThat(LanguageGuess.among(List.of("en", "fr"), text)).isEqualTo(language);
    }
}
