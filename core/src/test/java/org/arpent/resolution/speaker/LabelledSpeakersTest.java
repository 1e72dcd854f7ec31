package org.arpent.resolution.speaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cast.Cast;
import org.arpent.format.Format;
import org.junit.jupiter.api.Test;

class LabelledSpeakersTest {
    @Test
    void aLabelInCapitalsAndItsNameAreOneCharacter() {
        Resolution play = resolve(Format.PLAY, """
                VIOLA. I know you well, Orsino.
                ORSINO. I came for you, Viola.
                MRS. FORD. I saw Viola and Mr. Ford.
                VIOLA. I like Mrs. Ford. Orsino is late.
                """);
        assertThat(Cast.of(play).characters())
                .map(character -> character.name().toUpperCase(Locale.ROOT))
                .containsExactlyInAnyOrder("VIOLA", "ORSINO", "MRS. FORD", "MR. FORD");
        assertThat(texts(play, "I know")).contains("Viola").doesNotContain("Orsino");
    }

    @Test
    void aSpeakerIsNobodyWhomAnotherNameMeans() {
        Resolution call = resolve(Format.TRANSCRIPT, """
                Ida Falk: I rang Oskar about the boat.
                Tom Roy: Did he answer, Ida?
                Lea Berg: I sent him a letter too.
                """);
        assertThat(texts(call, "I sent")).containsExactly("I");
        assertThat(texts(call, "I rang")).containsExactly("I", "Ida");
        assertThat(texts(call, "Oskar")).contains("he");
    }

    @Test
    void youIsTheSpeakerWhomTheSentenceCalls() {
        Resolution talk = resolve(Format.TRANSCRIPT, """
                Ida: I am glad to find you here, Tom.
                Tom: I came to meet you, Lea.
                Lea: I owe you a letter, Ida.
                """);
        assertThat(texts(talk, "you here")).containsExactly("you", "Tom", "I");
        assertThat(texts(talk, "you, Lea")).containsExactly("you", "Lea", "I");
        assertThat(texts(talk, "you a letter")).contains("Ida").doesNotContain("Tom", "Lea");
    }

    @Test
    void theSenderOfAMailIsNotWhoeverItQuotes() {
        Resolution mail = resolve(Format.TEXT, "I sent my keys.\n\nTom Roy wrote:\n> I lost my keys.\n");
        assertThat(texts(mail, "I sent")).containsExactly("I", "my");
        assertThat(texts(mail, "I lost")).containsExactly("I", "my");
    }

    private static Resolution resolve(Format format, String text) {
        return Resolver.bundled("en").withSingletons(true).resolve(format.document("", text));
    }

    /** The mentions of the entity whose mention begins some words. */
    private static List<String> texts(Resolution resolution, String words) {
        int start = resolution.document().text().indexOf(words);
        Entity entity = resolution.entities().stream()
                .filter(one -> one.mentions().stream().anyMatch(mention -> mention.start() == start))
                .findFirst()
                .orElseThrow();
        return entity.mentions().stream().map(Mention::text).toList();
    }
}
