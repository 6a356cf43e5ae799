package dev.mutastic.architecture;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;

/** A module of this build, with its compiled main classes. */
enum BuildModule {
    WORKER("mutastic-worker", "dev.mutastic.worker..", 5),
    EXPECT("mutastic-expect", "dev.mutastic.expect..", 2),
    EVENTS("mutastic-events", "dev.mutastic.events..", 20),
    CORE("mutastic-core", "dev.mutastic.core..", 50),
    REPORTS("mutastic-report-aggregator", "dev.mutastic.aggregator..", 5),
    SESSION("mutastic-session", "dev.mutastic.session..", 20),
    SERVER("mutastic-server", "dev.mutastic.server..", 20),
    GRADLE("mutastic-gradle-plugin", "dev.mutastic.gradle..", 10),
    PLUGIN("mutastic-maven-plugin", "dev.mutastic.maven..", 5);

    final Path folder;
    final String packages;
    final int fewestClasses;
    final JavaClasses classes;

    BuildModule(String artifactId, String packages, int fewestClasses) {
        this.folder = Path.of("..", artifactId, "target", "classes").toAbsolutePath().normalize();
        this.packages = packages;
        this.fewestClasses = fewestClasses;
        this.classes = new ClassFileImporter().importPath(folder);
    }

    /** The Gradle plugin is built only where there is a Gradle. */
    void assumeBuilt() {
        assumeFalse(this == GRADLE && classes.isEmpty(), "There is no Gradle");
    }
}
