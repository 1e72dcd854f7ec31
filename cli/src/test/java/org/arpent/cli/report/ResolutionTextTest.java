package org.arpent.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.arpent.Conversation;
import org.arpent.Results;
import org.junit.jupiter.api.Test;

class ResolutionTextTest {
    @Test
    void marksTheTextAndListsTheEntities() {
        assertThat(ResolutionText.of(Results.story(), false, false)).isEqualTo("""
                Jo <Ann>: [Lea]1 sold [[her]1 kayak]2.
                [She]1 wrote </div><script>1</script>␛[2J

                1  Lea (person): Lea | her | She
                2  her kayak (object)
                """);
    }

    @Test
    void namesTheSpeakerOnceForEachSpeechAndTheMembersOfAPlural() {
        assertThat(ResolutionText.of(Conversation.resolution(), false, false)).isEqualTo("""
                {Ada Brandt} "Come, [Bo]1," said [Ada]2, "now."
                {Bo} "No," said [Bo]1.
                [They]3 saw [Cy]4.
                "Hush."
                {=<b>"Cy",|&} "[Addy]2 is right," said [Cy]4.

                1  Bo (person): Bo (2)
                2  Ada Brandt (person): Ada | Addy
                3  They (person) = Bo + Ada Brandt
                4  =<b>"Cy",|& (person): Cy (2)
                """);
    }

    @Test
    void onlyAddsColourOnATerminal() {
        String coloured = ResolutionText.of(Results.story(), true, true);
        assertThat(coloured).contains("\033[34mLea\033[0m");
        assertThat(coloured.replaceAll("\033\\[[\\d;]+m", ""))
                .isEqualTo(ResolutionText.of(Results.story(), true, false));
    }

    @Test
    void cutsAMentionThatCrossesAnother() {
        assertThat(ResolutionText.of(Results.crossing(), false, false)).startsWith("[Lea [sold]2]1[ her]2\n");
    }
}
