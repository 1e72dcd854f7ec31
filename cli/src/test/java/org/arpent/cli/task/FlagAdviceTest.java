package org.arpent.cli.task;

import static org.assertj.core.api.Assertions.assertThat;

import org.arpent.Resolver;
import org.arpent.document.Advice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FlagAdviceTest {
    private static final String FLAG_OR_COMMAND = " --?[a-z]|arpent [a-z]|arpent\\[";

    @ParameterizedTest
    @EnumSource
    void onlyTheCommandLineNamesFlags(Advice advice) {
        String message = "a.txt:3: it costs $1 or 5%; " + advice.words().formatted("de");
        assertThat(message).doesNotContainPattern(FLAG_OR_COMMAND);
        assertThat(FlagAdvice.reword(message))
                .startsWith("a.txt:3: it costs $1 or 5%; ")
                .containsPattern(FLAG_OR_COMMAND);
    }

    @Test
    void leavesAQuotationOfTheInputAlone() {
        String message = "the rating '" + Advice.TRAIN_MODEL.words() + "' is not a number";
        assertThat(FlagAdvice.reword(message)).isEqualTo(message);
    }

    @Test
    void namesTheModelThatATextNeeds() {
        assertThat(warning(
                        "Elle a vendu la maison de son père et elle est partie avec les enfants dans une autre ville."))
                .endsWith("but the model is for English; use --model fr");
        assertThat(warning("Der Hund lief in den Garten und er ist nicht mit der Katze auf dem Baum."))
                .endsWith("; train one with 'arpent train CORPUS --lang de -o FILE', then use --model FILE");
    }

    private static String warning(String text) {
        return FlagAdvice.reword(Resolver.bundled("en").resolve(text).warnings().get(0));
    }
}
