package dev.mutastic.maven;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.site.SitePage;
import dev.mutastic.session.LastResults;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.apache.maven.doxia.sink.Sink;
import org.apache.maven.doxia.sink.SinkFactory;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.reporting.MavenMultiPageReport;
import org.apache.maven.reporting.MavenReportException;
import org.jspecify.annotations.Nullable;

/** Gives mvn site a page for the last results, with a copy of index.html. Runs no test. */
@Mojo(name = "report", threadSafe = true)
public final class ReportMojo extends AbstractMojo implements MavenMultiPageReport {
    /** Do nothing. Except for report, skipTests and maven.test.skip have the same effect. */
    @Parameter(property = "mutastic.skip", defaultValue = "false")
    private String skip;

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Parameter(defaultValue = "${plugin}", readonly = true)
    private PluginDescriptor plugin;

    /** Where Maven's own reports go when typed. The site plugin replaces it. */
    @Parameter(defaultValue = "${project.build.directory}/reports", readonly = true)
    private File folder;

    @Override
    public void execute() throws MojoFailureException {
        Optional<SitePage> page = page();
        if (page.isPresent()) {
            try {
                getLog().info("Wrote " + page.get().writeAlone(folder.toPath()));
            } catch (IOException e) {
                throw new MojoFailureException(cannotWrite(e));
            }
        }
    }

    @Override
    public boolean canGenerateReport() {
        return page().isPresent();
    }

    /** The one form that both the 3.12 and the later site plugins can call. */
    @Override
    public void generate(Sink sink, @Nullable SinkFactory unused, Locale locale)
            throws MavenReportException {
        Optional<SitePage> page = page();
        if (page.isPresent()) {
            try {
                page.get().render(sink, folder.toPath());
            } catch (IOException e) {
                throw new MavenReportException(cannotWrite(e));
            }
        }
    }

    @Override
    public void generate(Sink sink, Locale locale) throws MavenReportException {
        generate(sink, null, locale);
    }

    @Override
    @SuppressWarnings("deprecation") // Older site plugins know no other.
    public String getOutputName() {
        return SitePage.NAME;
    }

    @Override
    public String getCategoryName() {
        return CATEGORY_PROJECT_REPORTS;
    }

    @Override
    public String getName(Locale locale) {
        return SitePage.TITLE;
    }

    @Override
    public String getDescription(Locale locale) {
        return "Which bugs the tests would miss.";
    }

    @Override
    public void setReportOutputDirectory(File site) {
        folder = site;
    }

    @Override
    public File getReportOutputDirectory() {
        return folder;
    }

    @Override
    public boolean isExternalReport() {
        return false;
    }

    private Optional<SitePage> page() {
        if (Boolean.parseBoolean(session.getUserProperties().getProperty("mutastic.skip", skip))) {
            return Optional.empty();
        }
        Path built = Path.of(project.getBuild().getDirectory());
        Optional<LastResults> results = LastResults.read(built);
        if (results.isEmpty()) {
            sayWhatToRun();
        }
        return results.map(last -> new SitePage(last, LastResults.pageIn(built)));
    }

    /** A pom in the middle of a reactor never has results, and the site asks more than once. */
    private void sayWhatToRun() {
        if ((Modules.hasCode(project) || project.equals(Modules.top(session)))
                && Shared.of(session).set("no results").add(Modules.id(project))) {
            String prefix =
                    project.getPlugin(plugin.getPluginLookupKey()) == null
                            ? plugin.getId()
                            : plugin.getGoalPrefix();
            getLog().warn(
                            "%s has no mutation results, so it gets no page. In a build before this one, run: mvn %s:run"
                                    .formatted(project.getArtifactId(), prefix));
        }
    }

    private String cannotWrite(IOException cause) {
        return String.valueOf(AtomicFile.cannotWrite(folder.toPath(), cause).getMessage());
    }
}
