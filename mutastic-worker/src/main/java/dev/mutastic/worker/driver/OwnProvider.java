package dev.mutastic.worker.driver;

import dev.mutastic.worker.protocol.Launch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs tests through the provider that the project's own Surefire chose, or straight through JUnit
 * 4 or TestNG, for settings that the JUnit Platform's engines would not follow. The least that it
 * runs is a class.
 */
final class OwnProvider implements TestDriver {
    private final Launch launch;
    private final boolean serial;

    OwnProvider(Launch launch, boolean serial) {
        this.launch = launch;
        this.serial = serial;
    }

    @Override
    public void runSuite(ClassLoader loader) {
        execute(null);
    }

    @Override
    public void run(Collection<String> ids) {
        List<String> classes = new ArrayList<>();
        for (String id : ids) {
            List<UniqueId.Segment> segments = UniqueId.parse(id).getSegments();
            if (segments.size() == 1) {
                execute(null);
                return;
            }
            classes.add(segments.get(1).getValue());
        }
        execute(classes);
    }

    @Override
    public void run(
            List<DiscoverySelector> selectors,
            @Nullable Filter<?> only,
            TestExecutionListener... listeners) {
        List<String> classes = new ArrayList<>();
        for (DiscoverySelector selector : selectors) {
            classes.add(
                    selector instanceof MethodSelector
                            ? ((MethodSelector) selector).getClassName()
                            : ((ClassSelector) selector).getClassName());
        }
        execute(classes, listeners);
    }

    @Override
    public boolean asksForParallel() {
        return launch.providerProperties.containsKey("testSuiteXmlFiles0")
                || !launch.providerProperties.getOrDefault("parallel", "none").equals("none");
    }

    @Override
    public void close() {}

    /** The project's own engines and listeners know nothing of this launcher. */
    private void execute(@Nullable List<String> classes, TestExecutionListener... listeners) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();

        LauncherFactory.create(
                        PlatformListener.alone()
                                .enableTestEngineAutoRegistration(false)
                                .addTestEngines(new ProviderEngine(launch, serial, loader, classes))
                                .build())
                .execute(LauncherDiscoveryRequestBuilder.request().build(), listeners);
    }
}
