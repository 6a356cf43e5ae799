package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Kotlin's edits that return a fixed value, though the original one is still worked out. */
final class KotlinReturns {
    private static final String[] PLAIN_TYPES = {
        "Boolean", "Int", "Long", "Float", "Double", "Char", "String"
    };
    private static final Pattern PLAIN_VALUE = Pattern.compile("true|false|\"\"|'.*|\\d.*");

    private KotlinReturns() {}

    static @Nullable Edit of(KotlinLine line, Site site, String javaValue) {
        // A name with a dash belongs to a value class, which the class file shows as its content.
        if (site.method().name.contains("-")) {
            return null;
        }
        KotlinCode head = Methods.isLambda(site.method()) ? null : headOf(line, site);
        KotlinCode result = resultOf(line, site, head);
        String value = result == null ? null : written(site, javaValue, head);
        if (result == null || result.to() <= result.from() || value == null) {
            return null;
        }
        String replacement;
        if (result.isInert(site.method())) {
            replacement = value;
        } else if (site.method().desc.endsWith(")Z")) {
            boolean always = value.equals("true");
            boolean loose =
                    result.hasOutermost("if", "when", "try", "throw", "return")
                            || (!always && result.hasOutermost("||"));
            replacement = enclosed(result, loose) + (always ? " || true" : " && false");
        } else {
            replacement = enclosed(result, !result.isChain()) + ".let { " + value + " }";
        }
        return new Edit(
                result.start(),
                result.end(),
                replacement,
                "returns " + Edit.quote(value) + " instead of " + Edit.quote(result.text()));
    }

    private static String enclosed(KotlinCode code, boolean needed) {
        return needed ? "(" + code.text() + ")" : code.text();
    }

    /** Null where the value would change the type that the compiler infers, or is of another. */
    private static @Nullable String written(
            Site site, String javaValue, @Nullable KotlinCode head) {
        KotlinCode declared = head != null && head.to() > head.from() ? head : null;
        if (PLAIN_VALUE.matcher(javaValue).matches()) {
            boolean narrow = site.method().desc.matches(".*\\)([BS]|.*/(Byte|Short);)");
            boolean fits = declared == null ? !narrow : narrow || declared.has(PLAIN_TYPES);
            return fits ? javaValue.replace("\\0", "\\u0000") : null;
        } else if (declared == null) {
            return null;
        }
        boolean readOnly =
                declared.line()
                        .get(declared.from() + 1)
                        .is("List", "Set", "Map", "Collection", "Iterable");
        return readOnly ? javaValue.replace("java.util.Collections.", "") : javaValue;
    }

    private static @Nullable KotlinCode resultOf(
            KotlinLine line, Site site, @Nullable KotlinCode head) {
        List<Site> returns =
                Instructions.in(site.method())
                        .filter(at -> Instructions.returnsValue(at.getOpcode()))
                        .map(site::at)
                        .toList();
        if (Methods.isLambda(site.method())) {
            return returns.size() == 1 ? bodyOfOnlyLambda(line) : null;
        }
        List<Integer> words = line.where(at -> line.get(at).is("return"));
        if (!words.isEmpty()) {
            boolean sure =
                    words.size() == 1
                            && returns.stream()
                                            .filter(each -> each.classLine() == site.classLine())
                                            .count()
                                    == 1
                            && !line.get(words.get(0) + 1).is("@");
            return sure ? KotlinCode.expressionAt(line, words.get(0) + 1) : null;
        }
        if (head == null || !line.get(head.to()).is("=")) {
            return null;
        }
        KotlinCode body = KotlinCode.expressionAt(line, head.to() + 1);
        return body.to() > line.first() && returns.size() == 1 && !body.has("return") ? body : null;
    }

    /** For a lambda of one expression, alone on its line. */
    private static @Nullable KotlinCode bodyOfOnlyLambda(KotlinLine line) {
        List<Integer> braces = line.where(at -> line.get(at).is("{", "}"));
        if (braces.size() != 2
                || line.closing(braces.get(0)) != braces.get(1)
                || line.has(";", "return")) {
            return null;
        }
        List<Integer> arrows =
                line.where(at -> at > braces.get(0) && at < braces.get(1) && line.get(at).is("->"));
        int start = arrows.isEmpty() ? braces.get(0) : arrows.get(0);
        boolean lambda =
                !line.endsHead(braces.get(0) - 1) && !line.get(braces.get(0) - 1).is("else", "\"");
        return lambda && arrows.size() < 2 ? new KotlinCode(line, start + 1, braces.get(1)) : null;
    }

    /**
     * What stands between the parameters and the body of the function or getter around the line:
     * its type with the colon, or nothing.
     */
    private static @Nullable KotlinCode headOf(KotlinLine line, Site site) {
        String name = KotlinEdits.writtenName(site.method().name);
        for (int at = line.end() - 1; at > 0; at--) {
            boolean getter =
                    line.get(at).is("get")
                            && line.get(at + 2).is(")")
                            && line.get(at + 3).is("=", "{")
                            && !line.get(at - 1).is(".", "fun")
                            && name.matches("(get|is)\\p{Lu}.*");
            if (line.get(at + 1).is("(")
                    && (getter || (line.get(at).is(name) && isDeclared(line, at)))) {
                int start = line.closing(at + 1) + 1;
                int end = start;
                while (!line.get(end).is("=", "{", ";")) {
                    end++;
                }
                return new KotlinCode(line, start, end);
            }
        }
        return null;
    }

    private static boolean isDeclared(KotlinLine line, int name) {
        int at = name - 1;
        while (!line.get(at).is("fun", "=", "{", "}", "(", ")", ";") && !line.startsLine(at)) {
            at--;
        }
        return line.get(at).is("fun") && !line.startsLine(name);
    }
}
