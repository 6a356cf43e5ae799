package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.codehaus.plexus.languages.java.jpms.JavaModuleDescriptor;
import org.codehaus.plexus.languages.java.jpms.LocationManager;
import org.codehaus.plexus.languages.java.jpms.ResolvePathRequest;
import org.codehaus.plexus.languages.java.jpms.ResolvePathsRequest;
import org.codehaus.plexus.languages.java.jpms.ResolvePathsResult;

/**
 * How Surefire starts the tests of a named module.
 *
 * @param options the JVM's module options
 * @param classPath what stays on the class path
 */
record ModulePath(List<String> options, List<Path> classPath) {
    private static final String DESCRIPTOR = "module-info.class";

    /** Empty if the tests run on the class path alone. */
    static Optional<ModulePath> of(
            SurefireExecution surefire,
            TestJvm jvm,
            Path classes,
            Path testClasses,
            List<Path> all,
            List<String> tests) {
        if (!surefire.isAtLeast("2.21.0")
                || !surefire.forks()
                || !surefire.settings().flag("useModulePath", true)
                || !jvm.hasModules()) {
            return Optional.empty();
        }
        if (surefire.isAtLeast("3.0.0-M5") && Files.exists(testClasses.resolve(DESCRIPTOR))) {
            return Optional.of(ofTestModule(all));
        }
        if (!Files.exists(classes.resolve(DESCRIPTOR))) {
            return Optional.empty();
        }
        try {
            return Optional.of(patchingMainModule(jvm, classes, testClasses, all, tests));
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot read the module in %s: %s\nRun mvn clean, then try again."
                            .formatted(classes, e.getMessage()),
                    e);
        }
    }

    private static ModulePath ofTestModule(List<Path> all) {
        return new ModulePath(
                List.of(
                        "--module-path=" + join(all),
                        "--add-modules=ALL-MODULE-PATH",
                        "--add-opens=org.junit.platform.commons/org.junit.platform.commons.util=ALL-UNNAMED",
                        "--add-opens=org.junit.platform.commons/org.junit.platform.commons.logging=ALL-UNNAMED"),
                List.of());
    }

    private static ModulePath patchingMainModule(
            TestJvm jvm, Path classes, Path testClasses, List<Path> all, List<String> tests)
            throws IOException {
        LocationManager locations = new LocationManager();
        JavaModuleDescriptor module =
                locations.resolvePath(ResolvePathRequest.ofPath(classes)).getModuleDescriptor();
        ResolvePathsResult<Path> paths =
                locations.resolvePaths(
                        ResolvePathsRequest.ofPaths(all)
                                .setIncludeAllProviders(true)
                                .setIncludeStatic(true)
                                .setJdkHome(jvm.home())
                                .setModuleDescriptor(module));
        List<String> options = new ArrayList<>();
        options.add("--module-path=" + join(paths.getModulepathElements().keySet()));
        options.add("--patch-module=" + module.name() + "=" + testClasses);
        tests.stream()
                .filter(test -> test.contains("."))
                .map(test -> test.substring(0, test.lastIndexOf('.')))
                .distinct()
                .sorted()
                .forEach(
                        name ->
                                options.add(
                                        "--add-opens="
                                                + module.name()
                                                + "/"
                                                + name
                                                + "=ALL-UNNAMED"));
        options.add("--add-reads=" + module.name() + "=ALL-UNNAMED");
        options.add("--add-modules=ALL-MODULE-PATH");
        return new ModulePath(options, List.copyOf(paths.getClasspathElements()));
    }

    static String join(Collection<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
