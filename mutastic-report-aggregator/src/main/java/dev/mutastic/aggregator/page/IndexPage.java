package dev.mutastic.aggregator.page;

import dev.mutastic.aggregator.report.MutatedFile;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes {@code index.html}: one file that needs no other, and that the browser renders. */
public final class IndexPage implements ReportWriter {
    public static final String FILE_NAME = "index.html";

    /** A line of the template that starts so stands for the resource that it names. */
    private static final String INCLUDE = "@include ";

    private static final String DATA = "@data";

    private final OutputStream output;
    private final List<String> template;
    private final PageData data;

    public IndexPage(ReportInput input, OutputStream output) throws IOException {
        this.output = output;
        try (InputStream page = open("page.html")) {
            template = new String(page.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
        write(template.subList(0, template.indexOf(DATA)));
        data = new PageData(input.run(), input.tool(), new DataBlocks(output));
    }

    @Override
    public void add(MutatedFile file) throws IOException {
        data.add(file);
    }

    @Override
    public void finish() throws IOException {
        data.finish();
        write(template.subList(template.indexOf(DATA) + 1, template.size()));
    }

    private void write(List<String> lines) throws IOException {
        for (String line : lines) {
            if (line.startsWith(INCLUDE)) {
                try (InputStream input = open(line.substring(INCLUDE.length()))) {
                    input.transferTo(output);
                }
            } else {
                output.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static InputStream open(String name) {
        InputStream input = IndexPage.class.getResourceAsStream(name);
        if (input == null) {
            throw new IllegalStateException(
                    "This build of Mutastic lacks " + name + ". Build it again.");
        }
        return input;
    }
}
