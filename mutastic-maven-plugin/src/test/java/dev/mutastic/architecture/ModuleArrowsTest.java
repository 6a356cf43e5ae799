package dev.mutastic.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.mutastic.architecture.BuildModule.CORE;
import static dev.mutastic.architecture.BuildModule.EVENTS;
import static dev.mutastic.architecture.BuildModule.EXPECT;
import static dev.mutastic.architecture.BuildModule.PLUGIN;
import static dev.mutastic.architecture.BuildModule.REPORTS;
import static dev.mutastic.architecture.BuildModule.WORKER;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each module may use. */
class ModuleArrowsTest {
    private static final String[] EVERYWHERE = {
        "java..", "javax..", "org.w3c.dom..", "org.xml.sax..", "org.jspecify.annotations.."
    };

    @Test
    void theWorkerBringsNoLibraryIntoTheTestJvm() {
        mayUseOnly(WORKER, "org.apache.maven.surefire..", "org.junit..", "org.testng..");
    }

    @Test
    void expectGroupNeedsOnlyTheJdk() {
        mayUseOnly(EXPECT);
    }

    @Test
    void theEventsNeedOnlyTheirParsers() {
        mayUseOnly(EVENTS, "com.fasterxml.jackson..", "org.snakeyaml.engine..");
    }

    @Test
    void theCoreKnowsNoMavenAndNoReport() {
        mayUseOnly(
                CORE,
                WORKER.packages,
                EVENTS.packages,
                "dev.mutastic.api",
                "com.fasterxml.jackson..",
                "com.sun.source..",
                "com.sun.management..",
                "org.codehaus.plexus.util..",
                "org.objectweb.asm..");
    }

    @Test
    void reportsReadEventsAndNeverTheEngine() {
        mayUseOnly(REPORTS, EVENTS.packages, "com.fasterxml.jackson..");
    }

    /** But for two classes of Surefire's own, which the core may not know. */
    @Test
    void theSessionKnowsNoBuildTool() {
        mayUseOnly(
                BuildModule.SESSION,
                CORE.packages,
                REPORTS.packages,
                EVENTS.packages,
                WORKER.packages,
                "dev.mutastic.api",
                "com.fasterxml.jackson..",
                "com.sun.management..",
                "org.codehaus.plexus.util.cli",
                "org.objectweb.asm..");
    }

    @Test
    void theServerKnowsNoBuildTool() {
        mayUseOnly(
                BuildModule.SERVER,
                BuildModule.SESSION.packages,
                CORE.packages,
                REPORTS.packages,
                EVENTS.packages,
                "com.fasterxml.jackson..",
                "com.sun.source..",
                "io.modelcontextprotocol..",
                "org.codehaus.plexus.util",
                "org.eclipse.lsp4j.jsonrpc..",
                "org.objectweb.asm..",
                "org.reactivestreams",
                "reactor..");
    }

    /** Only its own two goals fetch the server. */
    @Test
    void thePluginLoadsNoClassOfTheServer() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage(BuildModule.SERVER.packages)
                .check(PLUGIN.classes);
    }

    @Test
    void theGradlePluginBringsNoLibraryIntoTheBuild() {
        BuildModule.GRADLE.assumeBuilt();
        mayUseOnly(BuildModule.GRADLE, "org.gradle..", "groovy..", "org.codehaus.groovy.runtime");
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.gradle..internal..")
                .check(BuildModule.GRADLE.classes);
    }

    @Test
    void thePluginLeavesBytecodeToTheCore() {
        noClasses()
                .that()
                .doNotHaveSimpleName("BooterClasses")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.objectweb.asm..")
                .check(PLUGIN.classes);
    }

    private static void mayUseOnly(BuildModule module, String... packages) {
        String[] allowed =
                Stream.of(EVERYWHERE, packages, new String[] {module.packages})
                        .flatMap(Stream::of)
                        .toArray(String[]::new);
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(module.classes);
    }
}
