package dev.mutastic.aggregator;

import dev.mutastic.aggregator.markdown.Summary;
import dev.mutastic.aggregator.page.IndexPage;
import dev.mutastic.aggregator.report.MutationJson;
import dev.mutastic.aggregator.report.PitXml;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.report.Sarif;
import java.io.IOException;
import java.io.OutputStream;

/** The files that the {@code reports} parameter chooses from, in the order they are listed. */
public enum Report {
    HTML(IndexPage.FILE_NAME, IndexPage::new),
    JSON(MutationJson.FILE_NAME, MutationJson::new),
    XML(PitXml.FILE_NAME, PitXml::new),
    SARIF(Sarif.FILE_NAME, Sarif::new),
    MARKDOWN(Summary.FILE_NAME, Summary::new);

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
