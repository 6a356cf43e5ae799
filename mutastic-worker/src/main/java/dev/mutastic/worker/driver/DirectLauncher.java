package dev.mutastic.worker.driver;

import dev.mutastic.worker.direct.PlatformFilters;
import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.NamePatterns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs tests through the project's launcher alone; those of JUnit 4 on the vintage engine. */
final class DirectLauncher extends LauncherDriver {
    private final boolean junit4;
    private final Filter<?>[] filters;

    DirectLauncher(Launch launch, boolean serial) {
        super(launch, serial);
        DirectSettings settings = new DirectSettings(launch.providerProperties);
        junit4 = settings.uses(DirectSettings.JUNIT4);
        filters = PlatformFilters.of(settings, new NamePatterns(launch.methodPatterns));
    }

    /** In a session of its own, whose listeners start and end with the suite as in the build. */
    @Override
    public void runSuite(ClassLoader loader) throws ReflectiveOperationException {
        List<DiscoverySelector> selectors = new ArrayList<>();
        for (String name : launch.testClasses) {
            DiscoverySelector selector =
                    DiscoverySelectors.selectClass(Class.forName(name, false, loader));
            if (launch.classAtATime) {
                runWithReruns(Collections.singletonList(selector));
            } else {
                selectors.add(selector);
            }
        }
        if (!selectors.isEmpty()) {
            try (LauncherSession own = openSession()) {
                own.getLauncher().execute(request(selectors).build());
            }
        }
    }

    @Override
    public boolean asksForParallel() {
        return !junit4 && isParallel(Collections.emptyMap());
    }

    /** Under JUnit 4, the build runs none of the Platform's listeners. */
    @Override
    LauncherSession openSession() {
        return junit4
                ? LauncherFactory.openSession(PlatformListener.alone().build())
                : super.openSession();
    }

    @Override
    Filter<?>[] filters() {
        return filters;
    }

    @Override
    Map<String, String> parameters() {
        Map<String, String> parameters = new HashMap<>();
        if (serial || junit4) {
            makeSerial(parameters);
        }
        return parameters;
    }
}
