package org.arpent.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EndingsTest {
    private static final Endings KOREAN = Endings.learn(List.of(
            Set.of("학교", "학교가", "학교는", "학교에서", "의사가", "의사는", "의사에서"), Set.of("도시", "도시가", "도시는", "도시에서", "대학", "대학교")));

    @Test
    void learnsTheEndingsThatSeveralStemsTake() {
        assertThat(KOREAN.endings()).containsExactlyInAnyOrder("가", "는", "에서");
        assertThat(Endings.read(KOREAN.toBytes())).isEqualTo(KOREAN);
    }

    @Test
    void aStemKeepsALastSyllableThatLooksLikeAnEnding() {
        assertThat(KOREAN.stems(Set.of("국가", "국가는", "민수가", "민수는")))
                .isEqualTo(Map.of("국가", "국가", "국가는", "국가", "민수가", "민수", "민수는", "민수"));
    }

    @Test
    void cutsOffNeitherDigitsNorNearlyAWholeWord() {
        Endings endings = Endings.learn(List.of(Set.of("2001", "2002", "1991", "1992", "1981", "1982")));
        assertThat(endings.isEmpty()).isTrue();
        assertThat(new Endings(Set.of("ssa")).stems(Set.of("issa", "talossa")))
                .isEqualTo(Map.of("issa", "issa", "talossa", "talo"));
    }
}
