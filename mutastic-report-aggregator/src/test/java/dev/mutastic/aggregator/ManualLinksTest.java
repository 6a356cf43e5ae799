package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's links lead somewhere. It lives here since this module has a Markdown parser. */
class ManualLinksTest {
    private static final Path README = Path.of("../README.md");

    @Test
    void everyLinkAndPictureResolves() throws IOException {
        List<String> broken = new ArrayList<>(brokenIn(README));
        for (Path page : pages()) {
            broken.addAll(brokenIn(page));
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        assertThat(Outline.of(README).targets)
                .containsAll(pages().stream().map(page -> "docs/" + page.getFileName()).toList());
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("a.md");
        Files.writeString(
                page,
                "# The `run`, twice\n[a](#the-run-twice) [b](a.md#gone) ![c](c.png) `[d](d)`");

        assertThat(brokenIn(page)).containsExactly("a.md: a.md#gone", "a.md: c.png");
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    private static List<String> brokenIn(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String target : Outline.of(page).targets) {
            if (target.matches("\\w+:.*")) {
                continue;
            }
            String[] parts = target.split("#", 2);
            Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!Files.exists(file)
                    || (parts.length == 2 && !Outline.of(file).anchors.contains(parts[1]))) {
                broken.add(page.getFileName() + ": " + target);
            }
        }
        return broken;
    }

    /** Where a page links to, and the anchors that GitHub gives its headings. */
    private static final class Outline extends AbstractVisitor {
        final List<String> targets = new ArrayList<>();
        final List<String> anchors = new ArrayList<>();

        static Outline of(Path page) throws IOException {
            Outline outline = new Outline();
            Parser.builder().build().parse(Files.readString(page)).accept(outline);
            return outline;
        }

        @Override
        public void visit(Heading heading) {
            String text = TextContentRenderer.builder().build().render(heading).strip();
            anchors.add(text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'));
            visitChildren(heading);
        }

        @Override
        public void visit(Link link) {
            targets.add(link.getDestination());
            visitChildren(link);
        }

        @Override
        public void visit(Image image) {
            targets.add(image.getDestination());
        }
    }
}
