package dev.mutastic.maven.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;

class DeclaredTestOptionsTest {
    private static final String PARENT =
            """
            <project>
              <properties><argLine>-Xmx1g</argLine><zone>UTC</zone></properties>
              <build><pluginManagement><plugins><plugin>
                <artifactId>maven-surefire-plugin</artifactId>
                <configuration>
                  <argLine>@{argLine} -Dzone=${zone} -Dout=${project.build.directory}</argLine>
                  <systemPropertyVariables><at>${maven.build.timestamp}</at><db>${db}</db></systemPropertyVariables>
                </configuration>
              </plugin></plugins></pluginManagement></build>
            </project>""";

    @Test
    void fillsInWhatPeopleSetAndLeavesWhatTheBuildWorksOut() throws Exception {
        MavenProject module =
                project("<project><properties><zone>CET</zone></properties></project>");
        module.setParent(project(PARENT));
        Properties typed = new Properties();
        typed.putAll(Map.of("db", "h2", "ci.job", "4711"));

        assertThat(String.join("\n", DeclaredTestOptions.of(module, typed)))
                .contains(
                        "-Xmx1g -Dzone=CET -Dout=${project.build.directory}",
                        "at=${maven.build.timestamp}",
                        "db=h2")
                .doesNotContain("4711");
    }

    private static MavenProject project(String xml) throws Exception {
        Model pom = new MavenXpp3Reader().read(new StringReader(xml));
        MavenProject project = new MavenProject(pom);
        project.setOriginalModel(pom);
        return project;
    }
}
