package org.arpent.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HtmlTest {
    @Test
    void textStaysText() {
        assertThat(Html.escape("<a b='c' d=\"é\">&\u001b"))
                .isEqualTo("&lt;a b=&#39;c&#39; d=&quot;é&quot;&gt;&amp;\uFFFD");
        assertThat(Html.page("</title>100%", "", "<p>50%</p>"))
                .contains("<title>&lt;/title&gt;100%</title>", "<p>50%</p>", "--ink");
    }
}
