package dev.mutastic.session.job;

import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.SharedValues;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Among several modules, an include glob is a mistake only if it matches in no module. */
public record IncludeGlobs(Project project) {
    private static final List<String> PARAMETERS = List.of("includes", "includeTests");

    /**
     * @param names the module's classes that the parameter chooses among
     */
    public void note(String parameter, List<String> globs, List<String> names) {
        SharedValues shared = project.shared();
        for (Glob glob : Glob.all(globs)) {
            shared.set(parameter).add(glob.text());
            if (names.stream().anyMatch(glob::matchesClass)) {
                shared.set(parameter + " matched").add(glob.text());
            }
        }
    }

    /** A glob in a build file may be meant for a module that this build leaves out. */
    public void check() {
        SharedValues shared = project.shared();
        for (String parameter : PARAMETERS) {
            Set<String> unmatched = new TreeSet<>(shared.set(parameter));
            unmatched.removeAll(shared.set(parameter + " matched"));
            boolean typed = project.current().settings().typed(parameter).isPresent();
            if (!unmatched.isEmpty() && (typed || project.isWhole())) {
                throw new SetupException(
                        """
                        No class in any module matches "%s" in mutastic.%s.
                        A glob is matched against whole class names, with their package, and * stands for any text.
                        Correct the glob, or leave it out."""
                                .formatted(String.join("\" or \"", unmatched), parameter));
            }
        }
    }
}
