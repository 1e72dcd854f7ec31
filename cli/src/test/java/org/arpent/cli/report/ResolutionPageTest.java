package org.arpent.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arpent.Conversation;
import org.arpent.Results;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

class ResolutionPageTest {
    private ChromeDriver browser;

    @Test
    void followsAChainByKeyboardAndMouse(@TempDir Path folder) throws IOException {
        ResolutionPage page = new ResolutionPage();
        page.add(Results.story());
        Path file = Files.writeString(folder.resolve("page.html"), page.html());
        browser = Browser.open();
        try {
            browser.get(file.toUri().toString());
            showsUsersTextAsText();
            worksByKeyboard();
            worksByMouse();
            ResolutionPage talk = new ResolutionPage();
            talk.add(Conversation.resolution());
            Files.writeString(file, talk.html());
            for (int width : new int[] {1280, 390}) {
                Browser.resize(browser, width, 720);
                browser.get(file.toUri().toString());
                showsWhoSaysWhat();
                showsTheMembersOfAPlural();
                Browser.photograph(browser, "speakers-" + width);
            }
        } finally {
            browser.quit();
        }
    }

    private void showsUsersTextAsText() {
        assertThat(texts("h1")).containsExactly("Who is who in <i>story");
        assertThat(texts(".text"))
                .containsExactly("Jo <Ann>: Lea sold her kayak.\nShe wrote </div><script>1</script>\ufffd[2J");
        assertThat(texts(".text [data-entity='2'] [data-entity='1']")).containsExactly("her");
        assertThat(browser.executeScript(
                        "return getComputedStyle(document.querySelector('.text .entity'), '::after').content"))
                .as("a number tells entities apart without colour")
                .isEqualTo("\"1\"");
    }

    private void worksByKeyboard() {
        press(Keys.TAB, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(texts(".current")).containsExactly("her kayak");
        find("input").sendKeys(Keys.TAB);
        press(Keys.ENTER);
        assertThat(texts(".chain")).containsExactly("Lea", "her", "She");
        press("n", "n");
        assertThat(texts(".current")).containsExactly("She");
        assertThat(texts(".antecedent")).containsExactly("her");
        assertThat(find(".link").getText())
                .contains("mention 3 of 3", "confidence 90%", "4% her kayak", "+1.25 same \"gender\" <b>")
                .doesNotContain("right-type");
        find(".link summary").click();
        assertThat(find(".link").getText()).contains("right-type = pronoun");
        press(Keys.ESCAPE);
        assertThat(texts(".chain")).isEmpty();
        assertThat(find(".link div").isDisplayed()).isFalse();
    }

    private void worksByMouse() {
        find(".text [data-index='2']").click();
        assertThat(texts("[aria-pressed=true] span")).containsExactly("Lea");
        find("input").sendKeys("kayak");
        assertThat(texts(".entities button:not([hidden]) span")).containsExactly("her kayak");
    }

    private void showsWhoSaysWhat() {
        assertThat(browser.findElements(By.className("speaker")))
                .allMatch(label -> Browser.isInSight(browser, label))
                .map(label -> label.getDomAttribute("data-name"))
                .containsExactly("Ada Brandt", "Bo", Conversation.ODD_NAME);
        assertThat(find(".text").getText()).startsWith("\"Come, Bo,\" said Ada, \"now.\"\n\"No,\"");
        assertThat(find(".entities [data-entity='2']").getText()).endsWith("Ada · Addy");
        find(".speaker").click();
        assertThat(String.join("", texts(".said"))).isEqualTo("\"Come, Bo,\"\"now.\"");
        assertThat(find(".link").getText()).contains("Also called Ada · Addy", "Says 2 quotations");
    }

    private void showsTheMembersOfAPlural() {
        find(".text [data-entity='3']").click();
        assertThat(texts(".said")).isEmpty();
        assertThat(texts(".link p button")).containsExactly("Bo", "Ada Brandt");
        find(".link p button").click();
        assertThat(texts(".chain")).containsExactly("Bo", "Bo");
        assertThat(Browser.isInSight(browser, find(".current"))).isTrue();
    }

    private void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getDomProperty("textContent"))
                .toList();
    }
}
