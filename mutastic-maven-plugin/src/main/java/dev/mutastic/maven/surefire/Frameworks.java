package dev.mutastic.maven.surefire;

import dev.mutastic.maven.config.PluginConfiguration;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;

/**
 * Which test frameworks the project's own SurefireExecution would run. Before 3.6 it picks one
 * provider, and silently leaves out the tests of any other framework.
 *
 * @param platform whether it runs every JUnit Platform engine that it finds
 * @param addsJupiter whether it supplies Jupiter's engine, which the project lacks
 * @param junit4 whether it runs JUnit 3 and 4 tests with no engine from the project
 * @param testNg whether it runs TestNG tests with no engine from the project
 */
record Frameworks(boolean platform, boolean addsJupiter, boolean junit4, boolean testNg) {
    static final String JUNIT4 = "junit:junit";
    static final String TESTNG = "org.testng:testng";
    static final String COMMONS = "org.junit.platform:junit-platform-commons";
    static final String ENGINE_API = "org.junit.platform:junit-platform-engine";
    static final String JUPITER_API = "org.junit.jupiter:junit-jupiter-api";
    static final String JUPITER = "org.junit.jupiter:junit-jupiter-engine";
    static final String VINTAGE = "org.junit.vintage:junit-vintage-engine";

    private static final Set<String> JUNIT4_PROVIDERS =
            Set.of("surefire-junit3", "surefire-junit4", "surefire-junit47");
    private static final Set<String> PLATFORM_PROVIDERS =
            Set.of("surefire-junit-platform", "junit-platform-surefire-provider");
    private static final Set<String> TESTNG_PROVIDERS = Set.of("surefire-testng");

    /**
     * Both sets hold {@code groupId:artifactId}.
     *
     * @param project the tests' dependencies
     * @param plugin the engines among SurefireExecution's own dependencies, with all that they need
     */
    static Frameworks of(SurefireExecution surefire, Set<String> project, Set<String> plugin) {
        PluginConfiguration settings = surefire.settings();
        boolean hasJunit4 =
                project.contains(settings.text("junitArtifactName").orElse(JUNIT4))
                        || project.contains("junit:junit-dep");
        boolean hasTestNg = project.contains(settings.text("testNGArtifactName").orElse(TESTNG));
        boolean mixesInJunit4 =
                hasJunit4 && !"false".equals(settings.map("properties").get("junit"));
        boolean lacksJupiter =
                project.contains(JUPITER_API)
                        && !project.contains(JUPITER)
                        && !plugin.contains(ENGINE_API);
        boolean addsJupiter = lacksJupiter && surefire.isAtLeast("3.0.0-M4");

        boolean namesPlatform = names(surefire, PLATFORM_PROVIDERS);
        boolean namesJunit4 = names(surefire, JUNIT4_PROVIDERS);
        boolean namesTestNg = names(surefire, TESTNG_PROVIDERS);
        if (namesJunit4
                || namesTestNg
                || namesPlatform && !surefire.runsEverythingOnThePlatform()) {
            return new Frameworks(
                    namesPlatform,
                    namesPlatform && lacksJupiter,
                    namesJunit4 && hasJunit4,
                    namesTestNg && hasTestNg);
        }
        if (surefire.runsEverythingOnThePlatform()) {
            boolean any =
                    project.contains(COMMONS)
                            || plugin.contains(ENGINE_API)
                            || hasJunit4
                            || hasTestNg;
            return new Frameworks(any, addsJupiter, mixesInJunit4, hasTestNg);
        }
        if (detectsPlatform(surefire, project, plugin)) {
            return new Frameworks(true, addsJupiter, addsJupiter && hasJunit4, false);
        }
        return new Frameworks(false, false, hasTestNg ? mixesInJunit4 : hasJunit4, hasTestNg);
    }

    static boolean isProvider(Dependency dependency) {
        return Stream.of(JUNIT4_PROVIDERS, PLATFORM_PROVIDERS, TESTNG_PROVIDERS)
                .anyMatch(providers -> providers.contains(dependency.getArtifactId()));
    }

    boolean none() {
        return !platform && !junit4 && !testNg;
    }

    private static boolean detectsPlatform(
            SurefireExecution surefire, Set<String> project, Set<String> plugin) {
        if (surefire.isAtLeast("3.0.0-M6")
                && project.contains("org.junit.platform:junit-platform-runner")) {
            return false;
        }
        if (surefire.isAtLeast("3.0.0-M4")) {
            return project.contains(COMMONS) || plugin.contains(ENGINE_API);
        }
        return surefire.isAtLeast("2.22.0")
                && (project.contains(ENGINE_API) || plugin.contains(ENGINE_API));
    }

    private static boolean names(SurefireExecution surefire, Set<String> providers) {
        return surefire.dependencies().stream()
                .map(Dependency::getArtifactId)
                .anyMatch(providers::contains);
    }
}
