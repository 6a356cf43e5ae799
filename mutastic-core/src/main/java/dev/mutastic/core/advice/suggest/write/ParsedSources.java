package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.source.Lexed;
import dev.mutastic.core.mutants.source.MethodText;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SourceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.tree.ClassNode;

/** The module's source files, each read once. */
final class ParsedSources {
    private final ModuleLayout layout;
    private final SourceLocator main;
    private final SourceLocator tests;
    private final Map<Path, String> texts = new ConcurrentHashMap<>();
    private final Map<String, String> mainCode = new ConcurrentHashMap<>();
    private final Map<String, List<AssertionAdder.Original>> originals = new ConcurrentHashMap<>();

    ParsedSources(ModuleLayout layout) {
        this.layout = layout;
        this.main = new SourceLocator(layout);
        this.tests = SourceLocator.ofTests(layout);
    }

    /** Where a test class of this execution was written; none if that is no file of its own. */
    synchronized Optional<Path> fileOf(ClassNode test, TestSetup setup) {
        Path file = tests.search(test);
        if (setup.isLent()) {
            // Of another module, only the folder that its tests run in is known.
            String name = ClassPath.packageOf(test.name) + test.sourceFile;
            Path folder = setup.workingDirectory().resolve("src/test");
            file = folder.resolve(name.endsWith(".kt") ? "kotlin" : "java").resolve(name);
        }
        return Optional.of(file)
                .filter(each -> !each.startsWith(layout.buildDirectory()))
                .filter(each -> each.toString().matches("(?s).*\\.(java|kt)"))
                .filter(Files::isRegularFile);
    }

    /** The target's class in its file; none if the file no longer declares it. */
    Optional<ClassText> textOf(Target target) {
        String source = target.newFile() != null ? target.newFile() : read(target.file());
        return ClassText.find(source, target.simpleName(), target.kotlin());
    }

    /** What the tests in a file assert with. */
    AssertionLibrary libraryOf(Path file, boolean kotlin) {
        String code = new Lexed(read(file), kotlin).code();
        return AssertionLibrary.of(code, Imports.of(code));
    }

    /** The file of a main class; empty if there is none. */
    synchronized String mainTextOf(ClassNode node) {
        return read(main.search(node));
    }

    /** The file of a main Kotlin class, without comments and literals; empty if there is none. */
    synchronized String kotlinCodeOf(ClassNode node) {
        return mainCode.computeIfAbsent(node.name, key -> new Lexed(mainTextOf(node), true).code());
    }

    /** The method of this name that has the line, if its top-level class has a Java source. */
    Optional<AssertionAdder.Original> originalOf(
            String name, int line, ClassNode owner, TestSetup setup) {
        return originals.computeIfAbsent(owner.name, key -> methodsOf(owner, setup)).stream()
                .filter(each -> each.method().name().equals(name))
                .filter(
                        each ->
                                each.method().firstLine() <= line
                                        && line <= each.method().lastLine())
                .findFirst();
    }

    /** Whether the text has a path that would differ on another machine. */
    boolean namesThisMachine(String text) {
        String base = layout.baseDirectory().toString();
        return text.contains(base) || text.contains(base.replace("\\", "\\\\"));
    }

    String relativeName(Path file) {
        return tests.relativeName(file);
    }

    private List<AssertionAdder.Original> methodsOf(ClassNode owner, TestSetup setup) {
        Path file = fileOf(owner, setup).orElse(null);
        if (file == null) {
            return List.of();
        }
        Imports imports = Imports.of(new Lexed(read(file), false).code());
        String name =
                owner.name
                        .substring(owner.name.lastIndexOf('/') + 1)
                        .replaceFirst("(?<=.)\\$.*", "");
        return MethodText.allIn(file, layout.sourceEncoding(), name).stream()
                .map(method -> new AssertionAdder.Original(method, imports, false))
                .toList();
    }

    private String read(Path file) {
        return texts.computeIfAbsent(file, key -> SourceFiles.read(key, layout.sourceEncoding()));
    }
}
