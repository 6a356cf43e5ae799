package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.direct.JUnit4Run;
import dev.mutastic.worker.direct.TestNgRun;
import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.NamePatterns;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/**
 * One run of the project's own provider or framework, dressed as an engine of the JUnit Platform.
 * JUnit's providers are called for one class at a time. TestNG's is called once, and skips what is
 * not wanted. Any other can only run all of its tests, which then count as one.
 */
final class ProviderEngine implements TestEngine {
    static final String ID = "own-provider";

    private final Launch launch;
    private final Map<String, String> settings;
    private final DirectSettings direct;
    private final boolean serial;
    private final ClassLoader loader;
    private final @Nullable List<String> wanted;
    private final Map<String, ProviderNode> nodes = new LinkedHashMap<>();

    /**
     * @param wanted the names of the classes to run; null for all
     */
    ProviderEngine(
            Launch launch, boolean serial, ClassLoader loader, @Nullable List<String> wanted) {
        this.launch = launch;
        this.serial = serial;
        this.loader = loader;
        this.wanted = wanted;
        this.settings = new HashMap<>(launch.providerProperties);
        this.direct = new DirectSettings(settings);
        settings.put(
                "reportsDirectory", new File(launch.buildFolder, "surefire-reports").getPath());
        if (serial) {
            settings.remove("parallel");
        }
    }

    @Override
    public String getId() {
        return ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        EngineDescriptor root = new EngineDescriptor(id, "Surefire");
        List<String> classes = new ArrayList<>();
        if (launch.classAtATime || isTestNg()) {
            classes.addAll(wanted == null ? allClasses() : wanted);
        }
        if (!launch.classAtATime) {
            classes.add(ProviderNode.OTHERS);
        }
        for (String name : classes) {
            nodes.computeIfAbsent(name, key -> ProviderNode.ofClass(root, name, loader));
        }
        return root;
    }

    @Override
    public void execute(ExecutionRequest request) {
        EngineExecutionListener platform = request.getEngineExecutionListener();
        ProviderEvents events =
                new ProviderEvents(
                        platform,
                        name -> Objects.requireNonNull(nodes.get(holder(name, nodes.keySet()))),
                        launch.reruns);
        platform.executionStarted(request.getRootTestDescriptor());
        TestExecutionResult result = TestExecutionResult.successful();
        try {
            if (launch.classAtATime) {
                for (String name : nodes.keySet()) {
                    runAs(name, Collections.singletonList(name), events);
                }
            } else if (isTestNg()) {
                runTestNg(events);
            } else {
                runAs(ProviderNode.OTHERS, launch.testClasses, events);
            }
        } catch (Throwable thrown) {
            result = TestExecutionResult.failed(thrown);
        }
        platform.executionFinished(request.getRootTestDescriptor(), result);
    }

    private void runAs(String node, List<String> classes, ProviderEvents events) throws Throwable {
        if (!Switch.stopped) {
            events.enter(node);
            run(classes, events);
            events.end();
            events.leave();
        }
    }

    private void runTestNg(ProviderEvents events) throws Throwable {
        List<String> classes = launch.testClasses;
        Set<String> all = new HashSet<>(classes);
        Set<String> chosen = new HashSet<>(wanted == null ? nodes.keySet() : wanted);
        if (settings.containsKey("testSuiteXmlFiles0")) {
            // A suite file may name any class, also one that the user has left out.
            all.addAll(topLevelClasses(Paths.get(launch.projectRoots.get(0))));
        } else if (wanted != null && !chosen.contains(ProviderNode.OTHERS)) {
            classes = new ArrayList<>(new LinkedHashSet<>(wanted));
            all.retainAll(chosen);
        }
        Predicate<String> only =
                chosen.containsAll(all) ? null : name -> chosen.contains(holder(name, all));
        settings.merge(
                "listener",
                TestNgListeners.prepare(events, only, serial),
                (own, ours) -> own.trim().isEmpty() ? ours : own + "," + ours);
        // They only write reports.
        settings.put("usedefaultlisteners", "false");
        run(classes, events);
        events.end();
    }

    private void run(List<String> classes, ProviderEvents events) throws Throwable {
        NamePatterns patterns = new NamePatterns(launch.methodPatterns);
        if (direct.uses(DirectSettings.JUNIT4)) {
            classes.forEach(name -> JUnit4Run.run(name, direct, patterns, loader, events));
        } else if (direct.uses(DirectSettings.TESTNG)) {
            TestNgRun.run(classes, direct, patterns, loader, events);
        } else {
            new BootedProvider(settings, classes, loader, events).run();
        }
    }

    private List<String> allClasses() {
        if (!launch.classAtATime || direct.isDirect()) {
            return launch.testClasses;
        }
        try {
            return new BootedProvider(settings, launch.testClasses, loader, (method, entry) -> {})
                    .classes();
        } catch (ReflectiveOperationException | IOException e) {
            throw new IllegalStateException("Surefire's provider cannot list the test classes", e);
        }
    }

    /** Our listeners need TestNG 6.9.5. */
    private boolean isTestNg() {
        return (direct.uses(DirectSettings.TESTNG)
                        || settings.getOrDefault("providerConfiguration", "")
                                .endsWith(".TestNGProvider"))
                && loader.getResource("org/testng/IAlterSuiteListener.class") != null;
    }

    /** The one of these classes that is or encloses the class, or else the node for all others. */
    private static String holder(String className, Set<String> classes) {
        String outermost = className.split("\\$", 2)[0];
        if (classes.contains(className)) {
            return className;
        }
        return classes.contains(outermost) ? outermost : ProviderNode.OTHERS;
    }

    private static List<String> topLevelClasses(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(file -> folder.relativize(file).toString().replace(File.separatorChar, '.'))
                    .filter(file -> file.matches("[^$-]*\\.class"))
                    .forEach(file -> names.add(file.substring(0, file.lastIndexOf('.'))));
        }
        return names;
    }
}
