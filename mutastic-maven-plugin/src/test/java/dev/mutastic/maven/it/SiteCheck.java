package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Judges the pages of the Invoker project {@code site}. */
public final class SiteCheck {
    private SiteCheck() {}

    public static void run(File project) {
        Path top = project.toPath().resolve("target");
        for (Path target : List.of(top, project.toPath().resolve("shop/target"))) {
            assertThat(target.resolve("site/project-reports.html"))
                    .content()
                    .contains("mutastic.html");
            for (String folder : List.of("site", "reports")) {
                assertThat(target.resolve(folder + "/mutastic.html"))
                        .content()
                        .contains(
                                "Passed. Mutation score 50.0%: 1 caught, 1 missed, 0 not covered.")
                        .contains("mutastic/index.html\"");
                assertThat(target.resolve(folder + "/mutastic/index.html"))
                        .hasSameBinaryContentAs(target.resolve("mutastic/index.html"));
            }
        }
        assertThat(top.resolve("site/mutastic.html"))
                .content()
                .contains("its:shop: Mutation score");
    }
}
