package dev.mutastic.maven.pit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.maven.config.Configurations;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;

class TakeoverTest {
    private static final String US = "dev.mutastic:mutastic-maven-plugin";
    private static final String PIT =
            "<plugin><groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId>%s</plugin>";

    @Test
    void pitsPomWinsOverItsPropertyAndOursOverBoth() throws Exception {
        Takeover takeover =
                takeover(
                        "<targetClasses>a.*</targetClasses><threads>3</threads><skip>false</skip>",
                        Map.of(
                                "targetClasses",
                                "b.*",
                                "targetTests",
                                "t.*",
                                "mutastic.workers",
                                "1",
                                "mutationThreshold",
                                "79.5"));
        assertThat(takeover.settings().parameters())
                .isEqualTo(
                        Map.of(
                                "operators",
                                List.of("pit"),
                                "includes",
                                List.of("a.*"),
                                "includeTests",
                                List.of("t.*"),
                                "threshold",
                                List.of("79")));
        assertThat(takeover.typed()).isEqualTo(Map.of("targetTests", "t.*"));
    }

    @Test
    void followsSkipAndNamesAGateThatIsLost() throws Exception {
        Takeover takeover = takeover("", Map.of("skipPitest", "true", "coverageThreshold", "90"));
        assertThat(takeover.settings().values("skip")).containsExactly("true");
        assertThat(TakeoverNotice.NOTICE.lines(List.of(takeover.settings())))
                .contains("  No counterpart: coverageThreshold.");
    }

    @Test
    void leavesPlaceholdersForLater() throws Exception {
        assertThat(
                        takeover("<argLine>@{argLine} -javaagent:${a:b:jar}</argLine>", Map.of())
                                .settings()
                                .values("jvmArgs"))
                .containsExactly(" -javaagent:@{a:b:jar}");
    }

    @Test
    void carriesAPropertyThatThePomRefersToButNoSecret() throws Exception {
        String settings = "<targetClasses>${what}</targetClasses><jvmArgs>${secret}</jvmArgs>";
        assertThat(takeover(settings, Map.of("what", "a.*", "secret", "-Dkey=1")).typed())
                .isEqualTo(Map.of("what", "a.*"));
    }

    @Test
    void aManagedVersionAloneIsNoSetup() throws Exception {
        String plugins = "<plugins>" + PIT.formatted("<version>1</version>") + "</plugins>";
        assertThat(pom(plugins).configuration(US)).isPresent();
        assertThat(pom("<pluginManagement>" + plugins + "</pluginManagement>").configuration(US))
                .isEmpty();
    }

    @Test
    void anySettingOfOursEndsIt() throws Exception {
        String both =
                "<plugins>"
                        + PIT.formatted("")
                        + "<plugin><groupId>dev.mutastic</groupId><artifactId>mutastic-maven-plugin</artifactId>%s</plugin></plugins>";
        assertThat(pom(both.formatted("")).configuration(US)).isPresent();
        assertThat(
                        pom(both.formatted("<configuration><tail>true</tail></configuration>"))
                                .configuration(US))
                .isEmpty();
    }

    private static Takeover takeover(String settings, Map<String, String> typed) throws Exception {
        Properties commandLine = new Properties();
        commandLine.putAll(typed);
        PitPom pom =
                pom(
                        "<plugins>"
                                + PIT.formatted("<configuration>" + settings + "</configuration>")
                                + "</plugins>");
        return Takeover.of(pom, Configurations.of(settings, typed), commandLine);
    }

    private static PitPom pom(String build) throws Exception {
        Model model =
                new MavenXpp3Reader()
                        .read(new StringReader("<project><build>" + build + "</build></project>"));
        MavenProject project = new MavenProject(model);
        project.setOriginalModel(model);
        return new PitPom(project);
    }

    @Test
    void testStrengthIsTheCoveredScore() throws Exception {
        assertThat(
                        takeover("", Map.of("testStrengthThreshold", "90.5"))
                                .settings()
                                .values("coveredThreshold"))
                .containsExactly("90");
    }
}
