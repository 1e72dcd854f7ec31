package org.arpent.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeadersTest {
    @Test
    void offTheLoopbackAnyNameIsTakenUnlessSomeAreListed() {
        assertThat(new AllowedHosts("0.0.0.0", List.of()).refusal("a.example", "http://b.example"))
                .isEmpty();
        assertThat(new AllowedHosts("127.0.0.1", List.of()).refusal("a.example", null))
                .isPresent();
        AllowedHosts listed = new AllowedHosts("0.0.0.0", List.of("https://a.example/"));
        assertThat(listed.refusal("a.example:80", null)).isEmpty();
        assertThat(listed.refusal("b.example", null)).isPresent();
    }

    @Test
    void warningsAreOneShortLineOfAscii() {
        assertThat(WarningsHeader.value(List.of())).isEmpty();
        assertThat(WarningsHeader.value(List.of("Zoé\r\n\"", "b"))).isEqualTo("[\"Zo\\u00E9\\r\\n\\\"\",\"b\"]");
        assertThat(WarningsHeader.value(Collections.nCopies(100, "x".repeat(997))))
                .hasSizeLessThan(3100)
                .endsWith("x\",\"and 97 more\"]");
    }
}
