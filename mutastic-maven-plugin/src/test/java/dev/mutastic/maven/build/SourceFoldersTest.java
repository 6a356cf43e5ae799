package dev.mutastic.maven.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Path;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFoldersTest {
    @TempDir Path disk;

    @Test
    void knowsTheFoldersOfPluginsThatHaveNotRun() throws Exception {
        String pom =
                """
                <project><build><directory>out</directory><plugins>
                  <plugin><artifactId>build-helper-maven-plugin</artifactId>
                    <executions><execution><configuration>
                      <sources><source>../shared-src</source></sources>
                    </configuration></execution></executions></plugin>
                  <plugin><artifactId>kotlin-maven-plugin</artifactId><configuration>
                    <sourceDirs><sourceDir>kt</sourceDir></sourceDirs><jdkHome>jdk</jdkHome>
                  </configuration></plugin>
                </plugins></build></project>""";
        MavenProject module = new MavenProject(new MavenXpp3Reader().read(new StringReader(pom)));
        module.setFile(disk.resolve("shop/pom.xml").toFile());
        module.addCompileSourceRoot("code");

        assertThat(SourceFolders.of(module))
                .containsExactlyInAnyOrder(
                        disk.resolve("shop/code"),
                        disk.resolve("shop/src/main"),
                        disk.resolve("shop/out/generated-sources"),
                        disk.resolve("shop/kt"),
                        disk.resolve("shared-src"));
    }
}
