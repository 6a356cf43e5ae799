package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says a change in Kotlin's words: as an edit where that is sure, and else as a description. */
final class KotlinEdits {
    private static final Map<String, String> OPPOSITES =
            pairs("==", "!=", "===", "!==", "<", ">=", ">", "<=");
    private static final Map<String, String> BOUNDARIES = pairs("<", "<=", ">", ">=");
    private static final Map<String, String> STEPS = pairs("+", "-", "+=", "-=", "++", "--");
    private static final Map<String, String> WORDS =
            Map.of("&", "and", "|", "or", "^", "xor", "<<", "shl", ">>", "shr", ">>>", "ushr");

    private KotlinEdits() {}

    static @Nullable Edit of(KotlinLine line, Mutant mutant) {
        SourceChange change = mutant.wording().change();
        if (change instanceof SourceChange.RemoveCall call) {
            return removal(line, writtenName(call.method()));
        }
        Token token = KotlinOperators.find(line, mutant);
        String to = token == null ? null : replacement(token, change);
        if (token == null || to == null) {
            return null;
        }
        String words =
                to.isEmpty()
                        ? Edit.quote(token.text()) + " is removed"
                        : Edit.becomes(token.text(), to);
        return new Edit(token.start(), token.end(), to, words);
    }

    static String describe(KotlinLine line, Mutant mutant) {
        SourceChange change = mutant.wording().change();
        if (change instanceof SourceChange.SwapOperator swap) {
            return Edit.becomes(word(swap.from()), word(swap.to()));
        } else if (change instanceof SourceChange.RemoveCall call) {
            String name = writtenName(call.method());
            return name.matches("set\\p{Lu}.*") && !line.has(name) && line.end() > line.first()
                    ? "the assignment to `%s%s` is removed"
                            .formatted(Character.toLowerCase(name.charAt(3)), name.substring(4))
                    : "the call to `" + name + "` is removed";
        } else if (change instanceof SourceChange.EmptyMethod) {
            String name = mutant.site().method().name;
            return mutant.wording().description().replace(name, writtenName(name));
        } else if (change instanceof SourceChange.Force force) {
            return forced(KotlinOperators.find(line, mutant), force, mutant);
        } else if (change instanceof SourceChange.Negate negate
                && negate.condition().operands() == SourceChange.Operands.NULL
                && line.has("?.", "?:")
                && line.where(at -> line.get(at).is("==", "!=", "===", "!==")).isEmpty()) {
            return Stream.of("?.", "?:")
                    .filter(line::has)
                    .map(Edit::quote)
                    .collect(Collectors.joining(" or ", "the null test of ", " is negated"));
        }
        return mutant.wording()
                .description()
                .replace("`~`", "`inv()`")
                .replace("`Collections.empty", "`empty");
    }

    private static String forced(@Nullable Token token, SourceChange.Force force, Mutant mutant) {
        if (token == null || !OPPOSITES.containsKey(token.text())) {
            return mutant.wording().description();
        }
        boolean jumpsIfTrue = token.text().startsWith(force.condition().jumpsWhen());
        // Between objects, == is a call, whose answer is zero when they differ.
        boolean call =
                KotlinOperators.isAreEqual(Instructions.previous(mutant.site().instruction()));
        return Edit.quote(token.text()) + " is always " + (force.jumps() == (jumpsIfTrue != call));
    }

    private static @Nullable String replacement(Token token, SourceChange change) {
        String text = token.text();
        if (change instanceof SourceChange.Negate) {
            return OPPOSITES.get(text);
        } else if (change instanceof SourceChange.MoveBoundary) {
            return BOUNDARIES.get(text);
        } else if (change instanceof SourceChange.ReverseStep) {
            return STEPS.get(text);
        } else if (change instanceof SourceChange.RemovePrefix prefix) {
            return text.equals(prefix.operator()) ? "" : null;
        } else if (change instanceof SourceChange.SwapOperator swap) {
            if (token.is("++", "--")) {
                return swap.to().equals(STEPS.get(swap.from())) ? STEPS.get(text) : null;
            }
            String from = word(swap.from());
            return token.is(from, from + "=")
                    ? word(swap.to()) + text.substring(from.length())
                    : null;
        }
        return null;
    }

    /** Only for a line that is one statement of the form {@code a.b.name(plain, arguments)}. */
    private static @Nullable Edit removal(KotlinLine line, String name) {
        int at = line.first();
        while (line.get(at).isWord() && line.get(at + 1).is(".")) {
            at += 2;
        }
        int open = at + 1;
        int close = line.end() - 1;
        boolean plain =
                line.where(each -> each > open && each < close).stream()
                        .noneMatch(
                                each -> line.get(each).is("(", ")", "{", "++", "--", "!!", "?:"));
        if (open >= close
                || !plain
                || !line.get(at).is(name)
                || !line.get(open).is("(")
                || !line.get(close).is(")")
                || line.get(close + 1).is(".", "?.", "?:", "else", "{")
                || !startsStatement(line)) {
            return null;
        }
        return new Edit(
                line.get(line.first()).start(),
                line.get(close).end(),
                "",
                "the call to `" + name + "` is removed");
    }

    /** Not the body of an {@code if} without braces, say, where the next line would move up. */
    private static boolean startsStatement(KotlinLine line) {
        int before = line.first() - 1;
        Token token = line.get(before);
        if (token.is(")")) {
            return !line.get(line.opening(before) - 1).is("if", "for", "while");
        }
        return token.is("{", "}", ";", "]", "\"", "++", "--", "!!")
                || Character.isDigit(token.text().charAt(0))
                || (token.isWord() && !token.is("else", "do", "return"));
    }

    /** Without what the compiler adds for defaults, internal members and value classes. */
    private static String writtenName(String method) {
        return method.replaceFirst("(?<=.)[$-].*", "");
    }

    private static String word(String operator) {
        return WORDS.getOrDefault(operator, operator);
    }

    private static Map<String, String> pairs(String... symbols) {
        Map<String, String> partners = new HashMap<>();
        for (int i = 0; i < symbols.length; i++) {
            partners.put(symbols[i], symbols[i ^ 1]);
        }
        return Map.copyOf(partners);
    }
}
