package org.arpent.cli.server;

import static org.arpent.cli.report.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arpent.cli.report.Browser;
import org.arpent.cli.report.JsonObject;
import org.arpent.format.Limits;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The service's page, through what a visitor does in turn and sees. */
@Timeout(600)
class PageTest {
    private static final String FRENCH = "Le marin est rentré dans la nuit, et il a dormi sous le pont de la ville.";

    private final CompletableFuture<ServedModels> models = new CompletableFuture<>();
    private final List<Map<String, String>> queries = new CopyOnWriteArrayList<>();
    private ChromeDriver browser;

    /** How far an encoder has come, and what a request gets meanwhile. Null when no download is under way. */
    private volatile String download;

    private final BlockingQueue<Response> duringDownload = new LinkedBlockingQueue<>();

    @TempDir
    Path downloads;

    @ParameterizedTest
    @CsvSource({"1280,800", "390,720"})
    void followsAVisit(int width, int height) throws IOException {
        browser = Browser.open();
        try {
            try (Server server = start()) {
                Browser.resize(browser, width, height);
                browser.executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
                browser.get(server.address());
                fillsItsMenusOnceTheModelsAreLoaded();
                showsEachResultInTurn(width);
                givesTheResultAway();
                correctsACast(width);
                recoversFromAnErrorAndFromBack();
                readsTheMarkupThatIsPasted();
                readsAFile();
                warnsOfTheWrongLanguage(width);
                asksForTheChosenTier();
                followsADownloadThatFails();
            }
            press("rewrite");
            eventually(() -> assertThat(find("#status").getText()).startsWith("The server did not answer"));
            assertThat(find("#outcome").getText()).isEqualTo(find("#status").getText());
            assertThat(browser.findElements(By.tagName("iframe"))).isEmpty();
        } finally {
            browser.quit();
        }
    }

    /** It notes each query and answers with a fast model, so the page can ask for the accurate ones without a download. */
    private Server start() {
        Routes api = new Routes(models, Limits.DEFAULT.withCharacters(300), List.of(), (stage, done, total) -> {});
        Map<String, Function<Request, Response>> routes = new HashMap<>();
        api.routes()
                .forEach((path, route) -> routes.put(path, request -> {
                    queries.add(request.query());
                    if (download != null) {
                        return nextDuringDownload();
                    }
                    Map<String, String> fast = new HashMap<>(request.query());
                    fast.remove("accurate");
                    return route.apply(new Request(request.body(), request.type(), fast));
                }));
        return new Server(
                Server.Address.LOOPBACK,
                new Capacity(1, 4, 10_000, Duration.ofMinutes(2)),
                routes,
                overdue -> models.isDone() ? healthWithBothTiers() : api.health(overdue),
                Throwable::printStackTrace);
    }

    private Response healthWithBothTiers() {
        return Response.json(new JsonObject()
                .with("models", List.of("en", "fr", "en-accurate", "fr-accurate"))
                .with("accurate", false)
                .with("preparing", Stream.ofNullable(download).toList())
                .line());
    }

    private Response nextDuringDownload() {
        try {
            return duringDownload.take();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private void fillsItsMenusOnceTheModelsAreLoaded() {
        eventually(() -> assertThat(find("#status").getText()).contains("load its models"));
        assertThat(find("#tier").isDisplayed()).isFalse();
        models.complete(ServedModels.bundled(false));
        eventually(() -> assertThat(browser.findElements(By.cssSelector("#model option")))
                .map(WebElement::getText)
                .containsExactly("Detect", "English", "French"));
        assertThat(find("#status").getText()).isEmpty();
        assertThat(find("#text").getDomProperty("value")).isEmpty();
    }

    private void showsEachResultInTurn(int width) throws IOException {
        find("#sample").click();
        Browser.photograph(browser, "form-" + width);
        findsEntities("Nadia");
        press("rewrite");
        eventually(() -> assertThat(find("#rewritten").getText()).contains("SheNadia paddled"));
        assertThat(find("#status").getText()).endsWith("read as English by the fast model");
        findsEntities("Nadia");
        Browser.photograph(browser, "entities-" + width);
        browser.switchTo().frame(find("iframe"));
        assertThat(browser.findElements(By.className("speaker")))
                .allMatch(WebElement::isDisplayed)
                .map(label -> label.getDomAttribute("data-name"))
                .containsExactly("Nadia", "Tobias");
        browser.switchTo().defaultContent();
        browser.executeScript("arguments[0].value = arguments[0].value.split('\\n')[0]", find("#text"));
        find("#size").sendKeys(Keys.chord(Keys.CONTROL, "a"), "60");
        find("#size").sendKeys(Keys.ENTER);
        eventually(
                () -> assertThat(find("#status").getText()).isEqualTo("3 chunks · read as English by the fast model"));
        assertThat(browser.findElements(By.className("chunk")).get(2).getText())
                .startsWith("Chunk 3")
                .endsWith("\nHe waved at her from his boat.");
        assertThat(find(".chunk:last-child .context").getText()).contains("Tobias");
        Browser.photograph(browser, "chunks-" + width);
        press("entities");
        eventually(() -> assertThat(find("#names").getText()).contains("Nadia nadia person", "Tobias tobias person"));
        Browser.photograph(browser, "names-" + width);
        assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    private void givesTheResultAway() {
        type("Nadia sold her kayak. <b>Sold</b>");
        find("#text").sendKeys(Keys.TAB, Keys.TAB, Keys.ENTER);
        eventually(() -> assertThat(find("#rewritten").getText()).endsWith("<b>Sold</b>"));
        String rewritten = "Nadia sold Nadia's kayak. <b>Sold</b>";
        find("#download").click();
        eventually(() -> assertThat(downloads.resolve("rewritten.txt")).hasContent(rewritten));
        assertThat(copied()).isEqualTo(rewritten);
        type("Nadia sold her kayak.");
        findsEntities("Nadia");
        find("#download").click();
        eventually(
                () -> assertThat(downloads.resolve("entities.html")).content().contains("<h1>Who is who"));
        assertThat(copied()).isEqualTo("Nadia: Nadia | her\n");
    }

    private void correctsACast(int width) throws IOException {
        type("Nadia met Tobias. \"Come,\" said Nadia.");
        listsCharacters("Nadia", "Tobias");
        String table = copied();
        assertThat(table).startsWith("name,aliases,type,gender,").contains("\nNadia,,person,");
        type("Nadia met Tobias. \"Come,\" said Nadia.");
        find("#knowing summary").click();
        find("#known").sendKeys("name,gender\nNadia,girl");
        press("cast");
        eventually(
                () -> assertThat(find("#status").getText()).startsWith("In your table of names, line 2: the gender"));
        String mended = table.replace("\nNadia,,", "\nNadia Roth,Nadia|Nady,");
        browser.executeScript("arguments[0].value = arguments[1]", find("#known"), mended);
        listsCharacters("Nadia Roth", "Tobias");
        assertThat(find("#warnings").getText()).contains("never occur", "'Nady'");
        Browser.photograph(browser, "cast-" + width);
        find("#download").click();
        eventually(() -> assertThat(downloads.resolve("cast.html")).content().contains("Nadia Roth</button>"));
        find("#known").clear();
    }

    private void listsCharacters(String... names) {
        press("cast");
        eventually(() -> assertThat(find("#status").getText()).startsWith(names.length + " characters"));
        browser.switchTo().frame(find("iframe"));
        eventually(() -> assertThat(browser.findElements(By.cssSelector(".network text")))
                .map(WebElement::getText)
                .containsExactly(names));
        browser.switchTo().defaultContent();
    }

    private void recoversFromAnErrorAndFromBack() {
        browser.executeScript("arguments[0].value = 'word '.repeat(100)", find("#text"));
        press("resolve");
        eventually(() -> assertThat(find("#status").getText()).endsWith("try a shorter text"));
        assertThat(find("#copy").isDisplayed()).isFalse();
        type("Lea waved. She left.");
        findsEntities("Lea");
        find("form a").click();
        eventually(() -> assertThat(browser.getCurrentUrl()).endsWith("openapi.json"));
        browser.navigate().back();
        eventually(() -> assertThat(find("#text").getDomProperty("value")).isEqualTo("Lea waved. She left."));
        findsEntities("Lea");
    }

    private void readsAFile() throws IOException {
        Path root = Path.of(System.getProperty("arpent.root", "..")).toRealPath();
        find("#file").sendKeys(root.resolve("examples/report.pdf").toString());
        press("rewrite");
        eventually(() -> assertThat(find("#rewritten").getText()).contains("yearly maintenance"));
        find("#file")
                .sendKeys(Files.writeString(downloads.resolve("cut.pdf"), "%PDF-1.7")
                        .toString());
        press("rewrite");
        eventually(() ->
                assertThat(find("#status").getText()).startsWith("cut.pdf: this seems to be a PDF that is damaged"));
        find("#close").click();
        assertThat(find("#text").isEnabled()).isTrue();
    }

    private void readsTheMarkupThatIsPasted() {
        for (String text : List.of(
                "<html><p>Nadia sold her kayak.</p><script>sell(her)</script></html>",
                "Nadia sold her kayak.\n\n```\nsell(her)\n```")) {
            type(text);
            press("rewrite");
            eventually(() -> assertThat(find("#rewritten").getText()).contains("Nadia's kayak", "sell(her)"));
        }
        find("#markup [value=markdown]").click();
        type("Nadia sold her kayak. `She`");
        press("rewrite");
        eventually(() -> assertThat(find("#rewritten").getText()).endsWith("Nadia's kayak. `She`"));
    }

    private void warnsOfTheWrongLanguage(int width) throws IOException {
        type(FRENCH);
        press("rewrite");
        eventually(() -> assertThat(find("#status").getText()).contains("read as French"));
        find("#model [value=en]").click();
        for (String action : List.of("resolve", "chunk", "rewrite")) {
            press(action);
            eventually(() -> assertThat(find("#warnings").getText())
                    .startsWith("The text seems to be French")
                    .endsWith("choose French or Detect under Language"));
            assertThat(Browser.isInSight(browser, find("#warnings p"))).isTrue();
        }
        Browser.photograph(browser, "warning-" + width);
        type("Der Mann ist mit dem Hund in die Stadt gegangen, und er hat sich nicht mehr auf den Weg gemacht.");
        press("rewrite");
        eventually(() -> assertThat(find("#warnings").getText()).contains("German", "this server has no model for it"));
        type("Nadia sold her kayak.");
    }

    private void asksForTheChosenTier() {
        assertThat(queries.get(0)).containsEntry("accurate", "false");
        find("#tier [value=true]").click();
        find("#nominals").click();
        press("rewrite");
        eventually(() ->
                assertThat(queries).last().isEqualTo(Map.of("model", "en", "accurate", "true", "nominals", "true")));
        eventually(() -> assertThat(find("#rewritten").isDisplayed()).isTrue());
    }

    private void followsADownloadThatFails() {
        download = "downloading 501 MB: roberta-base, 40%";
        duringDownload.add(Response.error(503, "the accurate model is not ready yet; that goes on, so try again"));
        press("rewrite");
        eventually(() -> assertThat(find("#status").getText())
                .startsWith("Getting the accurate model")
                .endsWith("40%"));
        duringDownload.add(Response.error(503, "cannot download it"));
        eventually(() -> assertThat(find("#status").getText())
                .isEqualTo("Cannot download it. Try again, or choose Fast under Model."));
        download = null;
    }

    /** The frame has a height, and so has the text in it, and the entity of that name can be chosen and seen. */
    private void findsEntities(String name) {
        press("resolve");
        eventually(() -> assertThat(find("iframe").getSize().getHeight()).isGreaterThan(400));
        browser.switchTo().frame(find("iframe"));
        eventually(() -> assertThat(find(".text").getSize().getHeight()).isGreaterThan(20));
        eventually(() -> {
            if (browser.findElements(By.className("current")).isEmpty()) {
                browser.findElement(By.xpath("//button[span='" + name + "']")).click();
            }
            assertThat(find(".current").getText()).isEqualTo(name);
            assertThat(Browser.isInSight(browser, find(".current"))).isTrue();
        });
        browser.switchTo().defaultContent();
    }

    /** What Copy leaves to be pasted. */
    private String copied() {
        find("#text").clear();
        find("#copy").click();
        eventually(() -> {
            find("#text").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.chord(Keys.CONTROL, "v"));
            assertThat(find("#text").getDomProperty("value")).isNotEmpty();
        });
        return find("#text").getDomProperty("value");
    }

    private void type(String text) {
        find("#text").clear();
        find("#text").sendKeys(text);
    }

    private void press(String action) {
        find("button[value=" + action + "]").click();
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }
}
