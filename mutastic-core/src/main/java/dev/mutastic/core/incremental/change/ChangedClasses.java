package dev.mutastic.core.incremental.change;

import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;

/** Goes from source files to the classes that are compiled from them. */
final class ChangedClasses {
    private final ProjectPaths paths;
    private final Map<String, List<CompiledClass>> byFile = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();

    ChangedClasses(List<ModuleLayout> modules, ProjectPaths paths) {
        this.paths = paths;
        for (ModuleLayout module : modules) {
            add(module.classes(), new SourceLocator(module));
            add(module.testClasses(), SourceLocator.ofTests(module));
        }
    }

    /** By binary name. None for a file that is gone, or that only describes a package or module. */
    Set<String> in(String file) {
        return classesOf(file).stream().map(CompiledClass::name).collect(Collectors.toSet());
    }

    /** With the classes that may hold a copy of their constants or of their inline functions. */
    Set<String> withCopies(Collection<String> files) {
        Set<String> reached = new HashSet<>(files);
        Deque<String> open = new ArrayDeque<>(files);
        while (!open.isEmpty()) {
            String file = open.remove();
            String constants = constantsOf(file);
            Pattern naming = Pattern.compile("(?<![\\w$])(?:" + constants + ")(?![\\w$])");
            Set<String> classes = in(file);
            for (String other : byFile.keySet()) {
                if (!reached.contains(other)
                        && (inlines(other, classes)
                                || (!constants.isEmpty() && naming.matcher(text(other)).find()))) {
                    reached.add(other);
                    open.add(other);
                }
            }
        }
        Set<String> names = new TreeSet<>();
        reached.forEach(file -> names.addAll(in(file)));
        return names;
    }

    private String constantsOf(String file) {
        return classesOf(file).stream()
                .flatMap(type -> type.node().fields.stream())
                .filter(field -> field.value != null && (field.access & Opcodes.ACC_PRIVATE) == 0)
                .map(field -> Pattern.quote(field.name))
                .collect(Collectors.joining("|"));
    }

    /** Kotlin lists the classes that it has inlined from, each on a line of its source map. */
    private boolean inlines(String file, Set<String> classes) {
        return classesOf(file).stream()
                .map(type -> type.node().sourceDebug)
                .filter(map -> map != null)
                .flatMap(String::lines)
                .anyMatch(line -> classes.contains(line.replace('/', '.')));
    }

    private List<CompiledClass> classesOf(String file) {
        return byFile.getOrDefault(file, List.of());
    }

    private String text(String file) {
        return texts.computeIfAbsent(
                file,
                name -> {
                    try {
                        return new String(
                                Files.readAllBytes(paths.file(name)), StandardCharsets.UTF_8);
                    } catch (IOException noSource) {
                        return "";
                    }
                });
    }

    private void add(List<Path> folders, SourceLocator sources) {
        for (CompiledClass type : CompiledClasses.read(folders)) {
            byFile.computeIfAbsent(
                            paths.name(sources.search(type.node())), key -> new ArrayList<>())
                    .add(type);
        }
    }
}
