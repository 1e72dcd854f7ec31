package org.arpent.cli.report;

import static org.arpent.cli.report.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.arpent.Conversation;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cast.Cast;
import org.arpent.cast.Passage;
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
    private static final TitledCast BOOK = titled("<i>talk\f", Conversation.resolution());

    /** How many people Ada meets in the novel: more than a page lists at first. */
    private static final int GUESTS = 24;

    private ChromeDriver browser;

    /** Two chapters, in each of which Ada meets half of the guests. */
    private static Resolution novel() {
        StringBuilder text = new StringBuilder("Chapter I\n\n\"Come,\" said Ada.\n\nIt read </script><b>.\n\n");
        List<KnownEntity> people = new ArrayList<>(List.of(new KnownEntity("Ada", List.of("Zoé"), "person", "")));
        for (int guest = 0; guest < GUESTS; guest++) {
            String name = "Sam" + (char) ('a' + guest) + "o";
            people.add(new KnownEntity(name, List.of(), "person", ""));
            text.append(guest == GUESTS / 2 ? "Chapter II\n\n" : "").append("Then Ada met " + name + ".\n\n");
        }
        return Resolver.bundled("en").withEntities(people).withSingletons(true).resolve(text + "Zoé slept.");
    }

    private static TitledCast titled(String title, Resolution result) {
        Cast cast = Cast.of(result);
        return new TitledCast(
                title, "en", cast, List.of(), result.document().text().length(), Passage.all(result, cast));
    }

    @Test
    void theTableOfQuotationsHasEveryOneWithItsSpeakerIfKnown() {
        assertThat(CastTables.quotations(List.of(titled("talk", Conversation.resolution()))))
                .isEqualTo("""
                \ufeffchapter,line,speaker,confidence,text,document
                "",1,Ada Brandt,0.75,""\"Come, Bo,""\",talk
                "",1,Ada Brandt,0.75,""\"now.""\",talk
                "",2,Bo,0.75,""\"No,""\",talk
                "",4,,,""\"Hush.""\",talk
                "",5,"'=<b>""Cy"",|&",0.75,""\"Addy is right,""\",talk
                """);
    }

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
        String csv = CastTables.csv(List.of(BOOK, titled("other", Conversation.resolution())));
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
        Path novel = Files.writeString(folder.resolve("novel.html"), CastPage.of(List.of(titled("novel", novel()))));
        browser = Browser.open();
        try {
            for (int width : new int[] {1280, 320}) {
                Browser.resize(browser, width, 720);
                browser.get(file.toUri().toString());
                showsEveryoneLegibly();
                followsACharacter();
                leavesOutTheMinorOnes();
                Browser.photograph(browser, "cast-" + width);
                browser.get(novel.toUri().toString());
                keepsThePlaceAndTheChoice();
                findsAnAliasAndStepsThroughPassages();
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
        assertThat(visible(".tabs button")).containsExactly("Mentions 2", "Speeches 1", "Ties 1");
        find("[value=ties]").click();
        assertThat(visible(".about td")).containsExactly("Ada Brandt", "1", "1");
        assertThat(visible(".network .apart")).containsExactly(Conversation.ODD_NAME);
        find(".about td button").click();
        assertThat(visible(".network [aria-pressed=true]")).containsExactly("Ada Brandt");
        assertThat(all(".network line")).hasSize(2);
        browser.executeScript("scrollTo(0, 0)");
        find(".measure").sendKeys("speak");
        assertThat(all(".network line")).hasSize(1);
        find(".close").click();
        assertThat(find(".overview h3").getText()).isEqualTo("Most often in conversation");
        all(".characters button").get(2).click();
        assertThat(find(".about h3").getText()).isEqualTo(Conversation.ODD_NAME);
        assertThat(Browser.isInSight(browser, find(".about h3"))).isTrue();
        find(".close").click();
    }

    private void leavesOutTheMinorOnes() {
        find("input").sendKeys(Keys.ARROW_LEFT);
        assertThat(find("output").getText()).isEqualTo("the top 2 of 3");
        assertThat(visible(".network text")).containsExactly("Bo", "Ada Brandt");
        assertThat(visible(".characters button")).containsExactly("Bo", "Ada Brandt");
        find(".all").click();
        assertThat(visible(".characters button")).hasSize(3);
    }

    private void keepsThePlaceAndTheChoice() {
        eventually(() -> find(".all").click());
        WebElement last = all(".characters button").get(GUESTS);
        Object place = browser.executeScript("arguments[0].scrollIntoView({block: 'center'}); return scrollY", last);
        last.click();
        assertThat(browser.executeScript("return scrollY")).isEqualTo(place);
        assertThat(List.of(find(".about h3"), find(".current mark"), find(".scale"), find("thead .axis")))
                .allMatch(part -> Browser.isInSight(browser, part));
        assertThat(find(".scale").getText()).isEqualTo("Bars: mentions along the text, by chapter");
        assertThat(visible("thead .axis span")).containsExactly("I", "II");
        find("[value=ties]").click();
        find(".top input").sendKeys(Keys.ARROW_LEFT);
        assertThat(all(".characters tbody tr:not([hidden])")).hasSize(GUESTS + 1);
        assertThat(find(".about h3").getText()).isEqualTo(last.getText());
    }

    private void findsAnAliasAndStepsThroughPassages() {
        find(".finding input").sendKeys("ZOE");
        assertThat(all(".characters tbody tr:not([hidden]) button"))
                .singleElement()
                .matches(match -> Browser.isInSight(browser, match));
        find(".finding input").sendKeys(Keys.ENTER);
        assertThat(all(".about td button")).hasSize(GUESTS);
        find("[value=speeches]").click();
        assertThat(visible(".current .said")).containsExactly("\"Come,\"");
        assertThat(visible(".text p")).contains("It read </script><b>.");
        assertThat(find(".status").getText()).matches("Passage 1 of 1 · \\d+% sure");
        find("[value=mentions]").click();
        find(".next").click();
        assertThat(find(".current").getText()).isEqualTo("Then Ada met Samao.");
        assertThat(visible(".current mark")).containsExactly("Ada");
        find(".chapter").sendKeys("Chapter II");
        assertThat(find(".current").getText()).isEqualTo("Then Ada met Sammo.");
        find(".text").sendKeys(Keys.ARROW_LEFT);
        assertThat(find(".chapter :checked").getText()).isEqualTo("Chapter I (13)");
        find(".close").click();
        find(".finding input").sendKeys(Keys.ENTER);
        assertThat(find(".status").getText()).isEqualTo("Passage 13 of 26");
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
