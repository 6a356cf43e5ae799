package dev.mutastic.aggregator;

import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The browser that is installed on this machine. None is ever downloaded. */
final class Chromium implements AutoCloseable {
    private static final int TIMEOUT_MS = Integer.getInteger("browser.timeout", 30_000);

    private final List<String> faults = new ArrayList<>();
    private final List<Page> privateTabs = new ArrayList<>();
    private final Playwright playwright;
    private final Browser browser;
    private final Page shared;

    /** Skips the test if there is no browser, unless {@code -Dbrowser.required} is set. */
    Chromium() {
        Path executable = find().orElseGet(Chromium::missing);
        playwright =
                Playwright.create(
                        new Playwright.CreateOptions()
                                .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MS);
        try {
            browser =
                    playwright
                            .chromium()
                            .launch(new BrowserType.LaunchOptions().setExecutablePath(executable));
            shared = newTab();
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    /** A new tab costs as much as a test does, so most tests take turns in this one. */
    Page sharedTab() {
        return usual(shared);
    }

    /** One with storage of its own, until the end of the test. */
    Page privateTab() {
        Page tab = usual(newTab());
        privateTabs.add(tab);
        return tab;
    }

    /** Gives all that pages logged, threw or requested during the test. */
    List<String> endOfTest() {
        privateTabs.forEach(Page::close);
        privateTabs.clear();
        List<String> found = List.copyOf(faults);
        faults.clear();
        return found;
    }

    @Override
    public void close() {
        playwright.close();
    }

    private static Page usual(Page tab) {
        tab.setViewportSize(1280, 800);
        tab.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
        return tab;
    }

    private Page newTab() {
        Page tab =
                browser.newPage(
                        new Browser.NewPageOptions()
                                .setPermissions(List.of("clipboard-read", "clipboard-write")));
        tab.setDefaultTimeout(TIMEOUT_MS);
        tab.onPageError(faults::add);
        tab.onConsoleMessage(message -> faults.add(message.type() + ": " + message.text()));
        tab.onRequest(
                request -> {
                    if (!request.url().matches("data:.*|file:.*/index\\.html(#.*)?")) {
                        faults.add("request: " + request.url());
                    }
                });
        return tab;
    }

    private static Optional<Path> find() {
        String chosen = System.getProperty("browser.path");
        Stream<Path> candidates =
                chosen != null
                        ? Stream.of(Path.of(chosen))
                        : Stream.of("chromium", "google-chrome", "chromium-browser")
                                .flatMap(Chromium::onPath);
        return candidates.filter(Files::isExecutable).findFirst();
    }

    private static Stream<Path> onPath(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name));
    }

    private static Path missing() {
        String reason = "no Chromium was found. Install it, or name it with -Dbrowser.path.";
        if (System.getProperty("browser.required") != null) {
            throw new AssertionError("The browser test of index.html is required, but " + reason);
        }
        System.out.println("Skipped the browser test of index.html: " + reason);
        return abort(reason);
    }
}
