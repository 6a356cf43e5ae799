package dev.mutastic.core.bytecode;

import dev.mutastic.core.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** Reads what a class extends and implements, without loading it. */
public final class Supertypes {
    private Supertypes() {}

    /** The binary names of the direct supertypes. */
    public static List<String> of(Path classFile) {
        try {
            ClassReader type = new ClassReader(Files.readAllBytes(classFile));
            return Stream.concat(
                            Stream.ofNullable(type.getSuperName()), Stream.of(type.getInterfaces()))
                    .map(name -> name.replace('/', '.'))
                    .toList();
        } catch (IOException | IllegalArgumentException e) {
            throw new SetupException(
                    "Cannot read %s: %s\nRun mvn clean, then try again."
                            .formatted(classFile, e.getMessage()),
                    e);
        }
    }
}
