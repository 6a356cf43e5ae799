package dev.mutastic.worker.driver;

import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.Launch;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.launcher.TestExecutionListener;

/** Runs the project's tests, and has {@link PlatformListener} hear of them. */
interface TestDriver {
    /** {@code serial} is false to keep the project's parallel settings. */
    static TestDriver of(Launch launch, boolean serial) {
        boolean direct = new DirectSettings(launch.providerProperties).isDirect();
        if (direct) {
            Thread.currentThread().setName(DirectMain.THREAD);
        }
        if (launch.ownProvider) {
            return new OwnProvider(launch, serial);
        }
        return direct ? new DirectLauncher(launch, serial) : new Surefire(launch, serial);
    }

    /** All of them, in the build's order. */
    void runSuite(ClassLoader loader) throws Exception;

    /** By their unique ids. */
    void run(Collection<String> ids) throws ReflectiveOperationException;

    /** At least the selected tests. */
    void run(
            List<DiscoverySelector> selectors,
            @Nullable Filter<?> only,
            TestExecutionListener... listeners)
            throws ReflectiveOperationException;

    /** Whether the project's own settings may run tests side by side. */
    boolean asksForParallel() throws ReflectiveOperationException;

    void close();
}
