package dev.mutastic.core.advice.suggest.write;

import java.util.List;
import org.objectweb.asm.Type;

/** Checks in the words of JUnit, TestNG or kotlin.test, using only what its version has. */
record PlainAssertions(Language language, Framework framework, AssertionLibrary library) {
    String write(Expectation check) {
        String actual = check.actual().text();
        String expected = check.expected().text();
        return switch (check.kind()) {
            case TRUE -> call("assertTrue", actual);
            case FALSE -> call("assertFalse", actual);
            case NEGATIVE -> call("assertTrue", actual + " < 0");
            case POSITIVE -> call("assertTrue", actual + " > 0");
            case NULL -> call("assertNull", actual);
            case NOT_NULL -> call("assertNotNull", actual);
            case INSTANCE ->
                    has("assertInstanceOf", "(")
                            ? call("assertInstanceOf", expected + ", " + actual)
                            : call(
                                    "assertTrue",
                                    actual
                                            + " instanceof "
                                            + expected.replaceFirst("\\.class$", ""));
            case SAME -> call("assertSame", pair(expected, actual));
            case NOT_SAME -> call("assertNotSame", pair(expected, actual));
            case CLOSE -> call("assertEquals", pair(expected, actual) + ", " + check.delta());
            case EQUAL -> check.expected().type().isArray() ? arrays(check) : equal(check);
            case NOT_EQUAL ->
                    has("assertNotEquals", "(") && !check.expected().type().isArray()
                            ? call("assertNotEquals", pair(expected, actual))
                            : call("assertFalse", deepEquals(check));
        };
    }

    String call(String name, String arguments) {
        return callee(name) + "(" + arguments + ")";
    }

    String callee(String name) {
        return library == AssertionLibrary.KOTLIN_TEST
                ? language.scope().topLevel("kotlin.test", name)
                : language.scope().method(framework.assertions(), name);
    }

    /** Whether the framework has the assertion, with a descriptor that starts so. */
    boolean has(String name, String descriptor) {
        return library != AssertionLibrary.KOTLIN_TEST
                && language.scope().types().methods(framework.assertions(), name).stream()
                        .anyMatch(each -> each.method().desc.startsWith(descriptor));
    }

    private String equal(Expectation check) {
        Expression expected = check.expected();
        Expression actual = check.actual();
        Type type = expected.type().unboxed().erased();
        boolean fraction = type.equals(Type.DOUBLE_TYPE) || type.equals(Type.FLOAT_TYPE);
        // JUnit 4 refuses two doubles with no delta, and only boxes tell its two zeros apart.
        boolean needsDelta =
                fraction
                        && framework != Framework.JUPITER
                        && library != AssertionLibrary.KOTLIN_TEST;
        if (needsDelta
                && framework == Framework.JUNIT4
                && !language.isKotlin()
                && expected.type().isPrimitive()
                && actual.type().isPrimitive()
                && !expected.text().matches("-?0\\.0f?")) {
            return call("assertEquals", pair(expected.text(), actual.text()) + exactly(type));
        } else if (needsDelta) {
            expected =
                    language.isKotlin()
                            ? language.cast(expected, SourceType.OBJECT)
                            : language.boxed(expected);
            actual = language.boxed(actual);
        } else if (expected.type().isPrimitive() != actual.type().isPrimitive()
                && !(framework == Framework.JUPITER
                        && has(
                                "assertEquals",
                                "(" + expected.type().erased() + actual.type().erased() + ")"))) {
            expected = language.boxed(expected);
            actual = language.boxed(actual);
        }
        return call("assertEquals", pair(expected.text(), actual.text()));
    }

    private String arrays(Expectation check) {
        SourceType type = check.expected().type();
        if (check.actual().type().erased().equals(SourceType.OBJECT.erased())
                && !language.isKotlin()) {
            return arrays(
                    new Expectation(
                            check.kind(), language.cast(check.actual(), type), check.expected()));
        }
        boolean primitive = type.element().isPrimitive();
        String descriptor = primitive ? type.erased().getDescriptor() : "[Ljava/lang/Object;";
        boolean typed = check.actual().type().isArray();
        String both = pair(check.expected().text(), check.actual().text());
        String name = framework == Framework.TESTNG ? "assertEquals" : "assertArrayEquals";
        if (typed && has(name, "(" + descriptor + descriptor + ")")) {
            return call(name, both);
        }
        if (typed
                && primitive
                && !language.isKotlin()
                && !check.expected().text().contains("-0.0")
                && has(name, "(" + descriptor + descriptor + descriptor.substring(1) + ")")) {
            return call(name, both + exactly(type.element().erased()));
        }
        if (typed
                && framework == Framework.JUNIT3
                && !language.scope()
                        .types()
                        .methods(Framework.JUNIT4.assertions(), name)
                        .isEmpty()) {
            return new PlainAssertions(language, Framework.JUNIT4, library).arrays(check);
        }
        return typed && library == AssertionLibrary.KOTLIN_TEST && !type.element().isArray()
                ? call("assertContentEquals", both)
                : call("assertTrue", deepEquals(check));
    }

    private static String exactly(Type fraction) {
        return fraction.equals(Type.FLOAT_TYPE) ? ", 0.0f" : ", 0.0";
    }

    private String deepEquals(Expectation check) {
        return language.scope().method("java/util/Objects", "deepEquals")
                + "("
                + Expression.list(List.of(check.expected(), check.actual()))
                + ")";
    }

    private String pair(String expected, String actual) {
        return framework == Framework.TESTNG && library != AssertionLibrary.KOTLIN_TEST
                ? actual + ", " + expected
                : expected + ", " + actual;
    }
}
