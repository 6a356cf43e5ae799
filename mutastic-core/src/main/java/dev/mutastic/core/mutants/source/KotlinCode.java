package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A stretch of a Kotlin file's tokens, from {@code from} up to {@code to}. */
record KotlinCode(KotlinLine line, int from, int to) {
    private static final String[] INFIX = {
        "+", "-", "*", "/", "%", "==", "!=", "===", "!==", "<=", ">=", "&&", "||", "?:", "..",
        "..<", "as", "is", "in", "to", "and", "or", "xor", "shl", "shr", "ushr", "until", "downTo",
        "step"
    };
    private static final String[] RISKY = {
        "/",
        "%",
        "!!",
        "[",
        "{",
        "as",
        "in",
        "++",
        "--",
        "=",
        "throw",
        "return",
        "break",
        "continue"
    };
    private static final Pattern OPERATOR_FUNCTION =
            Pattern.compile(
                    "plus|minus|times|compareTo|unaryMinus|not|add|subtract|multiply|.*Value");
    private static final Pattern EMPTY_COLLECTION =
            Pattern.compile("(empty[A-Z]\\w*|\\w+Of|\\p{Lu}\\w*(List|Set|Map))(<.*>)?\\(\\)");

    /** The expression that starts at a token. */
    static KotlinCode expressionAt(KotlinLine line, int from) {
        int at = from;
        int ifs = 0;
        while (at < line.tokens().size() && !line.get(at).is(")", "]", "}", ";", ",")) {
            Token token = line.get(at);
            boolean ownElse = token.is("else") && ifs > 0 && !line.get(at + 1).is("->");
            if (token.is("else") ? !ownElse : at > from && endsBefore(line, at)) {
                break;
            }
            ifs += token.is("if") ? 1 : ownElse ? -1 : 0;
            at = line.closing(at) + 1;
        }
        return new KotlinCode(line, from, at);
    }

    /** Whether a line ends before the token, and the statement with it. */
    static boolean endsBefore(KotlinLine line, int at) {
        Token before = line.get(at - 1);
        boolean open =
                before.is(INFIX)
                        || before.is(".", "?.", "=", "else", "->", "(", ",")
                        || (before.is("<", ">") && line.isSpaced(at - 1))
                        || line.endsHead(at - 1);
        return line.startsLine(at)
                && !open
                && !line.get(at).is(".", "?.", "?:", "&&", "||", "as", "catch", "finally");
    }

    int start() {
        return line.get(from).start();
    }

    int end() {
        return line.get(to - 1).end();
    }

    String text() {
        return line.text().content().substring(start(), end());
    }

    boolean has(String... texts) {
        return IntStream.range(from, to).anyMatch(at -> line.get(at).is(texts));
    }

    /** The same, outside any brackets. */
    boolean hasOutermost(String... texts) {
        return outermost().anyMatch(at -> line.get(at).is(texts));
    }

    /** Whether it is names, calls and indexes in a chain, which needs no parentheses. */
    boolean isChain() {
        return outermost()
                .allMatch(
                        at -> {
                            Token token = line.get(at);
                            return token.isWord()
                                    ? (at == from || line.get(at - 1).is(".", "?."))
                                            && !token.is("if", "when", "try", "object", "throw")
                                    : token.is(".", "?.", "(", "[", "{", "\"", "!!")
                                            || (token.is("<") && line.closing(at) > at);
                        });
    }

    /** The parts between its commas. */
    List<KotlinCode> split() {
        List<KotlinCode> parts = new ArrayList<>();
        int start = from;
        for (int comma : outermost().filter(at -> line.get(at).is(",")).toArray()) {
            parts.add(new KotlinCode(line, start, comma));
            start = comma + 1;
        }
        if (start < to) {
            parts.add(new KotlinCode(line, start, to));
        }
        return parts;
    }

    /**
     * Whether evaluating it changes nothing and cannot throw. A name or an operator can stand for a
     * call, so the compiled method must have none that fits.
     */
    boolean isInert(MethodNode method) {
        if ((line.get(from).is("{") && line.closing(from) == to - 1)
                || EMPTY_COLLECTION.matcher(text()).matches()) {
            return true;
        }
        Set<String> called = new HashSet<>();
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof MethodInsnNode call) {
                called.add(KotlinEdits.writtenName(call.name));
            }
        }
        boolean overloads = called.stream().anyMatch(OPERATOR_FUNCTION.asMatchPredicate());
        return !has(RISKY)
                && !(overloads && has("+", "-", "*", "<", ">", "<=", ">=", "!"))
                && IntStream.range(from, to)
                        .filter(at -> line.get(at).isWord() && !line.get(at).is("if"))
                        .noneMatch(at -> mayCall(at, called));
    }

    private boolean mayCall(int at, Set<String> called) {
        String word = line.get(at).text();
        return (at + 1 < to
                        && line.get(line.closing(at + 1) + 1).is("(")
                        && line.get(at + 1).is("<"))
                || (at + 1 < to && line.get(at + 1).is("("))
                || called.contains(word)
                || called.contains(KotlinLine.accessor("get", word));
    }

    private IntStream outermost() {
        return IntStream.iterate(from, at -> at < to, at -> line.closing(at) + 1);
    }
}
