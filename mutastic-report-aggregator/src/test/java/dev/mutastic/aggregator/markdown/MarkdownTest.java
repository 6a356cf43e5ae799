package dev.mutastic.aggregator.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.SafeText;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

class MarkdownTest {
    private static final List<org.commonmark.Extension> TABLES = List.of(TablesExtension.create());

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "`", "``", "|", "\\", "<b>", "&amp;", "@team", "#1", "*", "_", "[a](b)",
                        "!", "- ", "1. ", "\n", "\r", "\u001b", "\t", " ", "a", "~~~", "=", ">")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts))
                .filter(text -> !SafeText.of(text).isBlank());
    }

    @Property(tries = 300, seed = "8")
    void textReadsAsItWasAndMentionsNobody(@ForAll("texts") String text) {
        String html = html(Markdown.text(text));

        assertThat(html).doesNotContain("@team", "#1");
        assertThat(html.replace("\u2060", "")).isEqualTo("<p>" + shown(text) + "</p>\n");
    }

    @Property(tries = 300, seed = "8")
    void codeStaysInItsCell(@ForAll("texts") String text) {
        assertThat(html("| a | b |\n|---|---|\n| " + Markdown.codeInCell(text) + " | end |"))
                .contains("<td><code>" + shown(text) + "</code></td>\n<td>end</td>");
    }

    @Property(tries = 100, seed = "8")
    void aCommandStaysInItsBlock(@ForAll("texts") String text) {
        assertThat(html(Markdown.block(text) + "\nend"))
                .contains(shown(text))
                .endsWith("</code></pre>\n<p>end</p>\n");
    }

    private static String shown(String text) {
        return SafeText.of(text)
                .strip()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static String html(String markdown) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .build()
                .render(Parser.builder().extensions(TABLES).build().parse(markdown));
    }
}
