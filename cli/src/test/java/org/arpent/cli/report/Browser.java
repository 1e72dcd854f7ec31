package org.arpent.cli.report;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium, from the PATH. */
public final class Browser {
    private Browser() {}

    /** Without a browser the calling test is skipped, or fails when CI=true. The caller quits it. */
    public static ChromeDriver open() {
        Optional<File> browser = onPath("chromium").or(() -> onPath("google-chrome"));
        Optional<File> driver = onPath("chromedriver");
        boolean found = browser.isPresent() && driver.isPresent();
        assertTrue(found || !"true".equals(System.getenv("CI")), "CI needs chromium and chromedriver");
        assumeTrue(found, "needs chromium and chromedriver on the PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.get())
                .addArguments(
                        "--headless",
                        "--window-size=1280,800",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
    }

    /** Makes the viewport that size, which a window cannot be if it is a phone's. */
    public static void resize(ChromeDriver browser, int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Whether the middle of the element's first line is in the viewport, with nothing over it. */
    public static boolean isInSight(ChromeDriver browser, WebElement element) {
        return Boolean.TRUE.equals(browser.executeScript("""
                const box = arguments[0].getClientRects()[0];
                return Boolean(box) && arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                """, element));
    }

    /** Repeats an assertion until it holds, or fails with it after a minute. */
    public static void eventually(Runnable assertion) {
        for (long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1); ; LockSupport.parkNanos(100_000_000)) {
            try {
                assertion.run();
                return;
            } catch (AssertionError | WebDriverException e) {
                if (System.nanoTime() - end > 0) {
                    throw e;
                }
            }
        }
    }

    /** Saves what is on screen, if the property {@code screenshots} names a folder. */
    public static void photograph(ChromeDriver browser, String name) throws IOException {
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            Files.write(Path.of(folder, name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
        }
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
