package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodNode;

/**
 * How a class writes its tests.
 *
 * @param displayed whether they have a {@code @DisplayName}
 * @param exactThrows whether they declare the exceptions themselves, and not {@code Exception}
 * @param braceBelow whether a method's opening brace has a line of its own
 */
record TestStyle(
        Framework framework,
        AssertionLibrary library,
        String indent,
        boolean isPublic,
        NameStyle names,
        boolean displayed,
        boolean exactThrows,
        boolean braceBelow,
        Habits habits) {
    static final String DISPLAY_NAME = "org/junit/jupiter/api/DisplayName";

    /** A class with no test yet follows this many others of its module. */
    private static final int MODELS = 10;

    private static final String LOCAL = "(?m)^[ \\t]+%s\\s+[a-z]\\w*\\s*=";

    /**
     * How its Java declares variables and spells bytes.
     *
     * @param textBytes whether its bytes stand for text, and so read best as characters
     */
    record Habits(boolean isFinal, boolean inferred, boolean textBytes) {
        static final Habits PLAIN = new Habits(false, false, false);
    }

    static TestStyle of(Target target, ClassText text, Imports imports, ClassPath classes) {
        Framework framework = target.framework();
        List<MethodNode> tests = tests(Stream.of(target.className()), framework, classes);
        if (tests.isEmpty()) {
            Stream<String> others = target.setup().testClasses().stream().sorted().limit(MODELS);
            tests = tests(others, framework, classes);
        }
        String code = text.code();
        long variables = count(LOCAL.formatted("(final\\s+)?[\\w.]+(<.*>)?(\\[])*"), code);
        return new TestStyle(
                framework,
                AssertionLibrary.of(code, imports),
                text.indent(),
                framework != Framework.JUPITER
                        || most(tests, method -> Modifier.isPublic(method.access)),
                NameStyle.of(
                        tests.stream().map(method -> method.name).toList(),
                        framework,
                        target.kotlin()),
                most(tests, TestStyle::isDisplayed),
                most(
                        tests.stream().filter(method -> !method.exceptions.isEmpty()).toList(),
                        method -> !method.exceptions.contains("java/lang/Exception")),
                count("(?m)^\\s*\\{\\s*$", code) > count("(?m)\\S[ \\t]*\\{\\s*$", code),
                new Habits(
                        2 * count(LOCAL.formatted("final\\s+[\\w.]+(<.*>)?(\\[])*"), code)
                                > variables,
                        2 * count(LOCAL.formatted("(final\\s+)?var"), code) > variables,
                        count("getBytes|new String\\(|Charset", code) > 0));
    }

    private static List<MethodNode> tests(
            Stream<String> names, Framework framework, ClassPath classes) {
        return names.flatMap(name -> Stream.ofNullable(classes.find(name.replace('.', '/'))))
                .flatMap(node -> node.methods.stream())
                .filter(
                        method ->
                                framework == Framework.JUNIT3
                                        ? method.name.startsWith("test")
                                        : TestClasses.frameworkOf(method) == framework)
                .toList();
    }

    private static boolean isDisplayed(MethodNode test) {
        return test.visibleAnnotations != null
                && test.visibleAnnotations.stream()
                        .anyMatch(each -> each.desc.equals("L" + DISPLAY_NAME + ";"));
    }

    private static long count(String regex, String code) {
        return Pattern.compile(regex).matcher(code).results().count();
    }

    private static boolean most(List<MethodNode> tests, Predicate<MethodNode> trait) {
        return tests.stream().filter(trait).count() * 2 > tests.size();
    }
}
