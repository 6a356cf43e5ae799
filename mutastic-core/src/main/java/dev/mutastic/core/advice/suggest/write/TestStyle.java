package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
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
        JavadocHabit comments,
        Habits habits) {
    static final String DISPLAY_NAME = "org/junit/jupiter/api/DisplayName";

    private static final Pattern DOCUMENTED =
            Pattern.compile(
                    "(?s)/\\*\\*(\\s*\\R)?(?:[^*]|\\*(?!/))*+\\*/\\s*(?:@Test\\b|public void test)");

    /** A class with no test yet follows this many others of its module. */
    private static final int MODELS = 10;

    private static final String LOCAL = "(?m)^[ \\t]+%s\\s+[a-z]\\w*\\s*=";

    /**
     * How its Java declares variables and spells bytes.
     *
     * @param textBytes whether its bytes stand for text, and so read best as characters
     * @param hexBytes whether it writes other bytes as {@code 0x1F}
     */
    record Habits(boolean isFinal, boolean inferred, boolean textBytes, boolean hexBytes) {
        static final Habits PLAIN = new Habits(false, false, false, false);
    }

    /** The Javadoc that most of its tests have. */
    enum JavadocHabit {
        NONE,
        ONE_LINE,
        BLOCK
    }

    /** The lines above a test, if its neighbours have any. */
    String comment(Behaviour behaviour) {
        String sentence = behaviour.description();
        return switch (comments) {
            case NONE -> "";
            case ONE_LINE -> "/** " + sentence + " */\n";
            case BLOCK -> "/**\n * " + sentence + "\n */\n";
        };
    }

    private static JavadocHabit commentsIn(ClassText text, int tests) {
        List<MatchResult> all = DOCUMENTED.matcher(text.source()).results().toList();
        if (2 * all.size() <= tests || all.isEmpty()) {
            return JavadocHabit.NONE;
        }
        return 2 * all.stream().filter(each -> each.group(1) == null).count() > all.size()
                ? JavadocHabit.ONE_LINE
                : JavadocHabit.BLOCK;
    }

    /** Takes the code of other test classes, whose habits hold where this one shows none. */
    static TestStyle of(
            Target target, ClassText text, ClassPath classes, Supplier<String> otherCode) {
        Framework framework = target.framework();
        List<MethodNode> tests = tests(Stream.of(target.className()), framework, classes);
        if (tests.isEmpty()) {
            Stream<String> others = target.setup().testClasses().stream().sorted().limit(MODELS);
            tests = tests(others, framework, classes);
        }
        String code = text.code();
        String anyLocal = LOCAL.formatted("(final\\s+)?[\\w.]+(<.*>)?(\\[])*");
        String declaring = count(anyLocal, code) > 0 ? code : otherCode.get();
        long variables = count(anyLocal, declaring);
        return new TestStyle(
                framework,
                AssertionLibrary.of(code, Imports.of(code)),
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
                commentsIn(text, tests.size()),
                new Habits(
                        2 * count(LOCAL.formatted("final\\s+[\\w.]+(<.*>)?(\\[])*"), declaring)
                                > variables,
                        2 * count(LOCAL.formatted("(final\\s+)?var"), declaring) > variables,
                        count("getBytes|new String\\(|Charset", declaring) > 0,
                        count("\\b0x\\p{XDigit}{1,2}\\b", declaring) > 2));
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
