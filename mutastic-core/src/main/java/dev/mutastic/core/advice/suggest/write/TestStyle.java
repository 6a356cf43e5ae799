package dev.mutastic.core.advice.suggest.write;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * How a class writes its tests.
 *
 * @param prefixed whether their names start with {@code test}
 */
record TestStyle(
        Framework framework,
        AssertionLibrary library,
        String indent,
        boolean isPublic,
        boolean prefixed) {
    static TestStyle of(Target target, ClassText text, Imports imports, @Nullable ClassNode node) {
        List<MethodNode> tests =
                node == null
                        ? List.of()
                        : node.methods.stream()
                                .filter(method -> TestClasses.frameworkOf(method) != null)
                                .toList();
        Framework framework = target.framework();
        return new TestStyle(
                framework,
                AssertionLibrary.of(text.code(), imports),
                text.indent(),
                framework != Framework.JUPITER
                        || most(tests, method -> Modifier.isPublic(method.access)),
                framework == Framework.JUNIT3
                        || most(tests, method -> method.name.startsWith("test")));
    }

    private static boolean most(List<MethodNode> tests, Predicate<MethodNode> trait) {
        return tests.stream().filter(trait).count() * 2 > tests.size();
    }
}
