package dev.mutastic.maven.pit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.config.Configurations;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakeoverTest {
    private static final String US = "dev.mutastic:mutastic-maven-plugin";
    private static final String PIT =
            "<plugin><groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId>%s</plugin>";

    @ParameterizedTest
    @CsvSource({
        "a.*, a.b.C$D, true",
        "a.C, a.C, true",
        "a.C, a.C$D, false",
        "a.C$*, a.C$D, true",
        "a.C$*, a.C, false",
        "a.**.C*, a.Cart, true",
        "a.**.C, a.b.c.C, true",
        "a.**.C, a.bC, false",
        "a.?, a.C, true",
        "~a\\.(B|C), a.C, true",
        "~a\\.(B|C), a.C$D, false",
        "~a.+, a.C, false"
    })
    void aGlobMatchesWhatPitsDoes(String glob, String name, boolean matches) {
        assertThat(Glob.classFilter(PitGlobs.targets(List.of(glob)), List.of()).test(name))
                .isEqualTo(matches);
        assertThat(Glob.classFilter(PitGlobs.targets(List.of("x.*", glob)), List.of()).test(name))
                .isEqualTo(matches);
    }

    @Test
    void aBrokenExpressionIsNamed() {
        assertThatThrownBy(() -> Glob.all(PitGlobs.classes(List.of("~a.("))))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("\"~a.(\" is no regular expression");
    }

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
        assertThat(takeover.parameters())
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
        assertThat(takeover.values("skip")).containsExactly("true");
        assertThat(TakeoverNotice.lines(List.of(takeover)))
                .contains("  No counterpart: coverageThreshold.");
    }

    @Test
    void leavesPlaceholdersForLater() throws Exception {
        assertThat(
                        takeover("<argLine>@{argLine} -javaagent:${a:b:jar}</argLine>", Map.of())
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
        assertThat(takeover("", Map.of("testStrengthThreshold", "90.5")).values("coveredThreshold"))
                .containsExactly("90");
    }
}
