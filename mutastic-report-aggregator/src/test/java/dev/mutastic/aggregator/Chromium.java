package dev.mutastic.aggregator;

import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The browser that is installed on this machine. None is ever downloaded. */
record Chromium(Playwright playwright, Browser browser) implements AutoCloseable {
    /** Skips the test if there is no browser, unless {@code -Dbrowser.required} is set. */
    static Chromium launch() {
        Path executable = find().orElseGet(Chromium::missing);
        Playwright playwright =
                Playwright.create(
                        new Playwright.CreateOptions()
                                .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        try {
            BrowserType.LaunchOptions options =
                    new BrowserType.LaunchOptions().setExecutablePath(executable);
            return new Chromium(playwright, playwright.chromium().launch(options));
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    @Override
    public void close() {
        playwright.close();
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
