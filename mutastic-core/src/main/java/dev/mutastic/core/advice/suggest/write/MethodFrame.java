package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** Writes what stands around a test's name and statements, in the style of its class. */
record MethodFrame(Target target, NamesInScope scope, TestStyle style) {
    private static final String THROWABLE = "java/lang/Throwable";
    private static final String EXCEPTION = "java/lang/Exception";

    /** All that comes before the name. */
    String header(Language language, Behaviour behaviour) {
        StringBuilder header = new StringBuilder(style.comment(behaviour));
        if (style.framework() != Framework.JUNIT3) {
            boolean alias = target.kotlin() && scope.imports().gives("kotlin.test", "Test");
            String annotation = alias ? "Test" : scope.className(style.framework().marker());
            header.append('@').append(annotation).append('\n');
        }
        if (style.displayed()) {
            header.append('@')
                    .append(scope.className(TestStyle.DISPLAY_NAME))
                    .append("(\"")
                    .append(behaviour.sentence())
                    .append("\")\n");
        }
        if (language.usedRawType()) {
            header.append("@SuppressWarnings({\"rawtypes\", \"unchecked\"})\n");
        }
        return header + (target.kotlin() ? "fun " : style.isPublic() ? "public void " : "void ");
    }

    /** From the parentheses on. */
    String around(List<String> lines, List<String> exceptions) {
        return "()"
                + throwsClause(exceptions)
                + (style.braceBelow() ? "\n{\n" : " {\n")
                + lines.stream()
                        .map(line -> style.indent() + line + "\n")
                        .collect(Collectors.joining())
                + "}";
    }

    private String throwsClause(List<String> declared) {
        ClassPath classes = scope.types().classes();
        List<String> checked =
                declared.stream()
                        .filter(each -> !classes.extendsType(each, "java/lang/RuntimeException"))
                        .filter(each -> !classes.extendsType(each, "java/lang/Error"))
                        .toList();
        if (checked.isEmpty() || target.kotlin()) {
            return "";
        }
        if (style.exactThrows()
                && checked.stream().allMatch(it -> scope.access().allows(Type.getObjectType(it)))) {
            return checked.stream()
                    .distinct()
                    .filter(
                            it ->
                                    checked.stream()
                                            .noneMatch(
                                                    other ->
                                                            !other.equals(it)
                                                                    && classes.extendsType(
                                                                            it, other)))
                    .map(scope::className)
                    .collect(Collectors.joining(", ", " throws ", ""));
        }
        boolean usual = checked.stream().allMatch(each -> classes.extendsType(each, EXCEPTION));
        return " throws " + scope.className(usual ? EXCEPTION : THROWABLE);
    }
}
