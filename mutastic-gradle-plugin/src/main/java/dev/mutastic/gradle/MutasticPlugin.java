package dev.mutastic.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;

/** {@code dev.mutastic}: adds Mutastic to a project and to all those below it. */
public class MutasticPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getAllprojects()
                .forEach(each -> each.getPluginManager().apply(MutasticProjectPlugin.class));
    }
}
