package dev.mutastic.gradle;

import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/**
 * Adds one project's compiled code to the description. Only its own task may resolve its class
 * paths.
 */
@UntrackedTask(because = "It writes no file")
public abstract class DescribeModuleTask extends SharingTask {
    static final String NAME = "mutasticModule";

    @Internal
    protected abstract Property<String> getProjectPath();

    /** {@link CompiledParts}, with {@link LateValues} in them. */
    @Internal
    protected abstract Property<Object> getParts();

    /** Where it leaves them in what the build shares. */
    static String key(String projectPath) {
        return "compiled " + projectPath;
    }

    @TaskAction
    void describe() {
        if (getParts().isPresent()) {
            shared().put(key(getProjectPath().get()), LateValues.plain(getParts().get()));
        }
    }
}
