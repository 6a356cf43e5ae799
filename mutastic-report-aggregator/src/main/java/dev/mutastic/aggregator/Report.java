package dev.mutastic.aggregator;

import dev.mutastic.aggregator.page.IndexPage;
import dev.mutastic.aggregator.report.MutationJson;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import java.io.IOException;
import java.io.OutputStream;

/** The files that the {@code reports} parameter chooses from, in the order they are listed. */
public enum Report {
    HTML(IndexPage.FILE_NAME, IndexPage::new),
    JSON(MutationJson.FILE_NAME, MutationJson::new);

    interface Opener {
        ReportWriter open(ReportInput input, OutputStream output) throws IOException;
    }

    private final String fileName;

    @SuppressWarnings("ImmutableEnumChecker") // A constructor has no state.
    private final Opener opener;

    Report(String fileName, Opener opener) {
        this.fileName = fileName;
        this.opener = opener;
    }

    String fileName() {
        return fileName;
    }

    Opener opener() {
        return opener;
    }
}
