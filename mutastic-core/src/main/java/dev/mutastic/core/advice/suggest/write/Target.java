package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.project.TestSetup;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The top-level class that a test is written for.
 *
 * @param file its source, which does not exist yet if the class is new
 * @param className its binary name
 * @param setup the execution of Surefire that runs it, or would
 * @param newFile the source of the empty class, if it is new
 */
public record Target(
        Path file,
        String className,
        boolean kotlin,
        Framework framework,
        TestSetup setup,
        @Nullable String newFile) {
    public boolean isNew() {
        return newFile != null;
    }

    public String simpleName() {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    String internalName() {
        return className.replace('.', '/');
    }
}
