package dev.mutastic.gradle;

import java.util.Map;
import java.util.function.Supplier;
import org.gradle.api.DefaultTask;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.services.BuildService;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;

/** A task that works with the {@link SharedBuild}. */
@UntrackedTask(
        because = "A verdict also depends on other projects, the baseline, the ignores and git")
public abstract class SharingTask extends DefaultTask {
    @Internal
    protected abstract Property<Object> getSharedBuild();

    @SuppressWarnings("unchecked")
    void share(Provider<?> service) {
        getSharedBuild().set(service);
        usesService((Provider<? extends BuildService<?>>) service);
    }

    @SuppressWarnings("unchecked")
    Map<String, Object> shared() {
        return ((Supplier<Map<String, Object>>) getSharedBuild().get()).get();
    }
}
