package org.arpent.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTableTest {
    private final ReportTable table = new ReportTable(1, List.of("Name", "N")).add(List.of("=a_\"b\",<\u001b", "-1.5"));

    @Test
    void cellsStayTextInEveryForm() {
        assertThat(table.text()).isEqualTo("Name          N\n=a_\"b\",<␛  -1.5\n");
        assertThat(table.csv()).isEqualTo("Name,N\n\"'=a_\"\"b\"\",<\u001b\",-1.5\n");
        assertThat(table.latex("50% --to")).contains("{lr}", "\\caption{50\\% -{}-to}", "=a\\_\"b\",$<$  & -1.5 \\\\");
        assertThat(table.html()).contains("<td>=a_&quot;b&quot;,&lt;\uFFFD</td><td class=\"number\">-1.5</td>");
    }
}
