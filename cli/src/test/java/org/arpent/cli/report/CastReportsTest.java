package org.arpent.cli.report;

import static org.arpent.cli.report.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.arpent.Conversation;
import org.arpent.cast.Cast;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class CastReportsTest {
    private static final Cast CAST = Cast.of(Conversation.resolution());
    private static final TitledCast BOOK = new TitledCast("<i>talk\f", "en", CAST, List.of());

    private ChromeDriver browser;

    @Test
    void theTextGivesCountsTiesAndFirstAppearances() {
        assertThat(CastTables.text(List.of(BOOK))).isEqualTo("""
                Character    Gender     Mentions  Quotations  Aliases
                Bo           masculine         2           1
                Ada Brandt   feminine          2           2  Ada | Addy
                =<b>"Cy",|&                    2           1  @Cy | C|y

                Most often together               Paragraphs  Exchanges
                Bo                   Ada Brandt            1          1
                Ada Brandt           =<b>"Cy",|&           1          0

                First appearance  Line
                Bo                   1  "Come, Bo," said Ada, "now."
                Ada Brandt           1  "Come, Bo," said Ada, "now."
                =<b>"Cy",|&          3  They saw Cy.
                """);
    }

    @Test
    void theCsvHoldsNoFormulaAndIsReadBackWhole() {
        String csv = CastTables.csv(List.of(BOOK, new TitledCast("other", "en", CAST, List.of())));
        assertThat(csv.lines().toList().get(3))
                .startsWith("\"'=<b>\"\"Cy\"\",|&\",'@Cy|C\\|y,person,,2,1,3,They saw Cy.,Ada Brandt (1),,");
        assertThat(EntityTable.parse(csv, Assertions::fail))
                .containsExactly(
                        new KnownEntity("Bo", List.of(), "person", "masculine"),
                        new KnownEntity("Ada Brandt", List.of("Ada", "Addy"), "person", "feminine"),
                        new KnownEntity(Conversation.ODD_NAME, List.of("@Cy", "C|y"), "person", ""));
    }

    @Test
    void theGraphIsXmlWhoseEdgesJoinItsNodes() throws Exception {
        Document graph = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(CastGraph.of(List.of(BOOK, BOOK)))));
        List<String> nodes = attributes(graph, "node", "id");
        assertThat(nodes).hasSize(6).doesNotHaveDuplicates();
        assertThat(attributes(graph, "edge", "source")).hasSize(4).isSubsetOf(nodes);
        assertThat(attributes(graph, "edge", "target")).isSubsetOf(nodes);
        assertThat(attributes(graph, "data", "key")).isSubsetOf(attributes(graph, "key", "id"));
        assertThat(graph.getElementsByTagName("node").item(2).getFirstChild().getTextContent())
                .isEqualTo(Conversation.ODD_NAME);
    }

    private static List<String> attributes(Document graph, String tag, String name) {
        NodeList found = graph.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> ((Element) found.item(i)).getAttribute(name))
                .toList();
    }

    @Test
    void thePageFollowsAVisitOnADeskAndOnAPhone(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("cast.html"), CastPage.of(List.of(BOOK)));
        browser = Browser.open();
        try {
            for (int width : new int[] {1280, 320}) {
                Browser.resize(browser, width, 800);
                browser.get(file.toUri().toString());
                showsEveryoneLegibly();
                followsACharacter();
                leavesOutTheMinorOnes();
                Browser.photograph(browser, "cast-" + width);
            }
        } finally {
            browser.quit();
        }
    }

    private void showsEveryoneLegibly() {
        eventually(
                () -> assertThat(visible(".network text")).containsExactly("Bo", "Ada Brandt", Conversation.ODD_NAME));
        assertThat(all(".network text")).allMatch(label -> Browser.isInSight(browser, label));
        assertThat(find("h1").getText()).startsWith("The cast of <i>talk");
        assertThat(visible(".characters .aliases")).containsExactly("Ada · Addy", "@Cy · C|y");
        assertThat(all(".presence path"))
                .hasSize(3)
                .allMatch(bars -> bars.getSize().getHeight() > 10);
        assertThat(all(".network line")).hasSize(2);
        assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    private void followsACharacter() {
        find(".network circle").click();
        assertThat(find(".about").getText()).contains("Mentions: 2 · Quotations: 1", "Speaks with\nAda Brandt 1");
        assertThat(visible(".network .apart")).containsExactly(Conversation.ODD_NAME);
        find(".about td button").click();
        assertThat(visible(".network [aria-pressed=true]")).containsExactly("Ada Brandt");
        assertThat(all(".network line")).hasSize(2);
        find("[value=exchanges]").click();
        assertThat(all(".network line")).hasSize(1);
        find(".close").click();
        assertThat(find(".about").getText()).startsWith("Most often in conversation");
        all(".characters button").get(2).click();
        assertThat(find(".about h3").getText()).isEqualTo(Conversation.ODD_NAME);
        assertThat(Browser.isInSight(browser, find(".about h3"))).isTrue();
    }

    private void leavesOutTheMinorOnes() {
        find("input").sendKeys(Keys.ARROW_LEFT);
        assertThat(find("output").getText()).isEqualTo("the top 2 of 3");
        assertThat(visible(".network text")).containsExactly("Bo", "Ada Brandt");
        assertThat(visible(".characters button")).containsExactly("Bo", "Ada Brandt");
        find(".all").click();
        assertThat(visible(".characters button")).hasSize(3);
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    private List<String> visible(String selector) {
        return all(selector).stream()
                .map(WebElement::getText)
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
