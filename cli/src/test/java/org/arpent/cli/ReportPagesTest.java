package org.arpent.cli;

import static org.arpent.cli.report.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.Results;
import org.arpent.cli.report.Browser;
import org.arpent.cli.report.ResolutionPage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The reports that the commands write, in one browser, through what a reader does and sees. */
@Timeout(600)
class ReportPagesTest {
    private static final String STORY =
            "Jérôme Lefèvre kept the lighthouse. He trimmed the lamp each night, and his sister helped him.\n"
                    + "The wind rose. Rain filled the ditches. Carts went by.\n".repeat(60)
                    + "Jérôme Lefèvre woke. He climbed the stairs.\n"
                    + "The harvest was late. Snow came early.\n".repeat(60) + "Jérôme Lefèvre slept.";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void open() {
        browser = Browser.open();
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.quit();
        }
    }

    @ParameterizedTest
    @CsvSource({"1280,800", "390,720"})
    void keepsTheChosenMentionInSight(int width, int height) throws IOException {
        show(width, height, "resolve", Files.writeString(folder.resolve("story.txt"), STORY));
        assertThat(Browser.isInSight(browser, find("input"))).isTrue();
        Browser.photograph(browser, "report-" + width);
        find("input").sendKeys("JEROME lefevre");
        find(".entities button:not([hidden])").click();
        for (String button : "Next Next Next Next Next Next Next Next Previous Previous Previous Next".split(" ", -1)) {
            browser.findElement(By.xpath("//button[.='" + button + "']")).click();
            eventually(() ->
                    assertThat(Browser.isInSight(browser, find(".current"))).isTrue());
        }
        Browser.photograph(browser, "link-" + width);
        browser.findElement(By.xpath("//button[.='Close']")).click();
        assertThat(browser.findElements(By.className("current"))).isEmpty();
        assertThat(find(".link nav").isDisplayed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"Close", "Back"})
    void returnsToTheReadersPlaceFromAnEntity(String way) throws IOException {
        show(1280, 500, "resolve", Files.writeString(folder.resolve("story.txt"), STORY));
        WebElement last =
                browser.findElement(By.xpath("(//div[@class='text']//span[starts-with(., 'Jérôme')])[last()]"));
        eventually(() -> {
            browser.executeScript("arguments[0].scrollIntoView()", last);
            assertThat(Browser.isInSight(browser, last)).isTrue();
        });
        browser.findElement(By.xpath("//div[@class='entities']/button[contains(., 'Jérôme')]"))
                .sendKeys(Keys.ENTER);
        eventually(() -> assertThat(Browser.isInSight(browser, last)).isFalse());

        if (way.equals("Back")) {
            browser.navigate().back();
        } else {
            browser.findElement(By.xpath("//button[.='Close']")).click();
        }

        eventually(() -> assertThat(Browser.isInSight(browser, last)).isTrue());
        assertThat(browser.findElements(By.className("current"))).isEmpty();
    }

    @Test
    void searchesEveryNameAndSaysWhenNoneMatches() throws IOException {
        ResolutionPage page = new ResolutionPage();
        page.add(Results.twoNames());
        browser.get(Files.writeString(folder.resolve("names.html"), page.html())
                .toUri()
                .toString());
        find("input").sendKeys("evariste d'OEuvre");
        assertThat(find(".entities button span").getText()).isEqualTo("Galois");
        assertThat(find(".nothing").isDisplayed()).isFalse();
        find("input").sendKeys("zz");
        assertThat(find(".entities").getText()).isEmpty();
        assertThat(find(".nothing").getText()).startsWith("No entity has");
    }

    @Test
    void givesEveryReasonInPlainWords() throws IOException {
        show(1280, 800, "resolve", "../examples/story.txt");
        find(".text [data-reasons]").click();
        Browser.photograph(browser, "reasons");
        assertThat(find(".link").getText()).contains("Reasons for").doesNotContain("right-type", "left ", "right ");
        assertThat(
                        browser.executeScript(
                                "return ['left type: nominal', 'fork in the tree', 'encoder: how the two meanings fit'].map(plainReason)"))
                .isEqualTo(List.of(
                        "earlier mention, its form: a noun phrase",
                        "the parts of the sentence that they belong to",
                        "how well their meanings fit"));
        assertThat((List<?>) browser.executeScript("""
                return [...document.querySelectorAll("[data-reasons]")].flatMap((mark) => mark.dataset.reasons.split("\\n"))
                  .map((row) => row.split("\\t")[1]).filter((raw) => plainReason(raw) === raw && !(raw in OF_PAIR));
                """)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1280,800", "390,720"})
    void leadsFromAnErrorToItsMentionAndOnByKeyboard(int width, int height) throws IOException {
        Path key = Columns.write(folder.resolve("key"), "d Al/(1) met Bo/(2) and he/(1) fed it");
        Path response = Columns.write(folder.resolve("response"), "d Al/(1) met Bo/(1) and he/(1) fed it/(1)");
        show(width, height, "errors", key, response, "--singletons", "drop");
        assertThat(browser.findElements(By.cssSelector(".kind .count")))
                .map(count -> Integer.valueOf(count.getText()))
                .startsWith(2)
                .isSortedAccordingTo(Comparator.reverseOrder());
        WebElement extra = browser.findElement(By.xpath("//details[summary/b='Extra mentions']"));
        assertThat(extra.getText()).contains("1 in the response only; 1 in the key too, but as singletons");
        extra.findElement(By.tagName("summary")).click();
        extra.findElement(By.xpath(".//li[.//mark='Bo']//a")).click();
        eventually(() -> assertThat(browser.switchTo().activeElement()).isEqualTo(find("td:last-child .example")));
        assertThat(find(".example").getText()).startsWith("Bo");
        assertThat(Browser.isInSight(browser, find(".example"))).isTrue();
        Browser.photograph(browser, "errors-" + width);
        new Actions(browser).sendKeys(Keys.ARROW_RIGHT, Keys.ENTER).perform();
        assertThat(browser.switchTo().activeElement().getText()).startsWith("he");
        assertThat(browser.findElements(By.className("followed"))).hasSize(6);
        find(".document summary").sendKeys(Keys.TAB);
        assertThat(browser.switchTo().activeElement().getText()).startsWith("he");
    }

    @Test
    void titlesBothAxesOfEachPlot() throws IOException {
        show(1280, 800, "audit", "bias", "--samples", 2);
        assertThat(find("figure svg").getText()).contains("F1, in %", "Number of entities");
        browser.executeScript("document.querySelectorAll('h2')[2].scrollIntoView()");
        Browser.photograph(browser, "bias");
    }

    private void show(int width, int height, Object... command) {
        Path page = folder.resolve("page.html");
        Run run = Run.of(Stream.concat(Stream.of(command), Stream.of("--to", "html", "-o", page))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        Browser.resize(browser, width, height);
        browser.get(page.toUri().toString());
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }
}
