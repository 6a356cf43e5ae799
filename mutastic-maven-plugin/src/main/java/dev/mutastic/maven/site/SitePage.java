package dev.mutastic.maven.site;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.session.LastResults;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.doxia.sink.Sink;

/**
 * A summary that links to a copy of the full report.
 *
 * @param report the run's {@code index.html}, which may be missing
 */
public record SitePage(LastResults results, Path report) {
    public static final String NAME = "mutastic";
    public static final String TITLE = "Mutation testing";
    private static final String COPY = NAME + "/index.html";
    private static final String LINK = "Open the full report";
    private static final String NO_REPORT =
            "The run wrote no index.html. For the full report, run again without mutastic.reports.";

    /** In the site's own skin. */
    public void render(Sink sink, Path site) throws IOException {
        sink.head();
        sink.title();
        sink.text(TITLE);
        sink.title_();
        sink.head_();
        sink.body();
        sink.section1();
        sink.sectionTitle1();
        sink.text(TITLE);
        sink.sectionTitle1_();
        for (String paragraph : results.paragraphs()) {
            sink.paragraph();
            sink.text(paragraph);
            sink.paragraph_();
        }
        renderModules(sink);
        sink.paragraph();
        if (copyReport(site)) {
            sink.link("./" + COPY);
            sink.text(LINK);
            sink.link_();
        } else {
            sink.text(NO_REPORT);
        }
        sink.paragraph_();
        sink.section1_();
        sink.body_();
        sink.flush();
    }

    /** With no skin, which would put the site's renderer on the class path of every goal. */
    public Path writeAlone(Path folder) throws IOException {
        StringBuilder html =
                new StringBuilder(
                        """
                        <!DOCTYPE html>
                        <html lang="en">
                        <meta charset="utf-8">
                        <meta name="color-scheme" content="light dark">
                        <title>%s</title>
                        <body style="font-family: system-ui, sans-serif; margin: 2em">
                        <h1>%s</h1>
                        """
                                .formatted(TITLE, TITLE));
        results.paragraphs().forEach(text -> html.append(element("p", text)));
        html.append("<ul>\n");
        results.modules().forEach(text -> html.append(element("li", text)));
        html.append("</ul>\n")
                .append(
                        copyReport(folder)
                                ? "<p><a href=\"%s\">%s</a></p>\n".formatted(COPY, LINK)
                                : element("p", NO_REPORT));
        try (AtomicFile page = new AtomicFile(folder.resolve(NAME + ".html"))) {
            page.output().write(html.toString().getBytes(StandardCharsets.UTF_8));
            page.publish();
            return page.target();
        }
    }

    private void renderModules(Sink sink) {
        if (results.modules().isEmpty()) {
            return;
        }
        sink.list();
        for (String module : results.modules()) {
            sink.listItem();
            sink.text(module);
            sink.listItem_();
        }
        sink.list_();
    }

    private boolean copyReport(Path folder) throws IOException {
        if (!Files.isRegularFile(report)) {
            Files.deleteIfExists(folder.resolve(COPY));
            return false;
        }
        try (AtomicFile copy = new AtomicFile(folder.resolve(COPY))) {
            Files.copy(report, copy.output());
            copy.publish();
        }
        return true;
    }

    private static String element(String tag, String text) {
        return "<%s>%s</%s>\n".formatted(tag, text.replace("&", "&amp;").replace("<", "&lt;"), tag);
    }
}
