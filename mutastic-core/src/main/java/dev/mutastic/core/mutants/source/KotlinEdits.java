package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.MadeConstants;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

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
        Site site = mutant.site();
        if (!site.isInCode() || line.first() == line.end() || sharesLineWithLikeCall(mutant)) {
            return null;
        } else if (change instanceof SourceChange.RemoveCall call) {
            return KotlinRemovals.removeCall(
                    line, site, writtenName(call.method()), describe(line, mutant));
        } else if (change instanceof SourceChange.RemoveThrow) {
            return KotlinRemovals.removeThrow(line, site);
        } else if (change instanceof SourceChange.ReplaceReturned returned) {
            return mutant.skip() != null && mutant.skip().kind() == SkipKind.UNVIABLE
                    ? null
                    : KotlinReturns.of(line, site, returned.value());
        } else if (change instanceof SourceChange.EditCall call) {
            return KotlinCalls.of(line, site, call.change());
        } else if (change instanceof SourceChange.ReplaceConstant constant) {
            return swapBoolean(line, site, constant.source());
        }
        Token token = KotlinOperators.find(line, mutant);
        if (token == null && change instanceof SourceChange.Negate) {
            return KotlinConditions.negate(line, mutant);
        }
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

    /** The line's literals and its constants of that value pair off in their order. */
    private static @Nullable Edit swapBoolean(KotlinLine line, Site site, String to) {
        if (!to.matches("true|false")) {
            return null;
        }
        String from = Boolean.toString(to.equals("false"));
        List<Integer> written = line.where(at -> line.get(at).is(from));
        List<AbstractInsnNode> compiled =
                onLineOf(site)
                        .filter(at -> at.getOpcode() == site.opcode() && !MadeConstants.include(at))
                        .toList();
        // Named arguments may be written in any order, and the compiler passes a default as false.
        boolean sure = written.size() == compiled.size() && (written.size() == 1 || !line.has("="));
        if (!sure || !compiled.contains(site.instruction())) {
            return null;
        }
        Token token = line.get(written.get(compiled.indexOf(site.instruction())));
        return new Edit(token.start(), token.end(), to, Edit.becomes(from, to));
    }

    /** One of the two may be written as an operator, so that the name would point to the other. */
    private static boolean sharesLineWithLikeCall(Mutant mutant) {
        List<AbstractInsnNode> own =
                mutant.copies().stream().map(copy -> copy.site().instruction()).toList();
        return mutant.site().instruction() instanceof MethodInsnNode call
                && onLineOf(mutant.site())
                        .filter(at -> !own.contains(at))
                        .anyMatch(
                                at ->
                                        at instanceof MethodInsnNode other
                                                && other.name.equals(call.name));
    }

    static Stream<AbstractInsnNode> onLineOf(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        int wanted = site.classLine();
        int line = 0;
        for (AbstractInsnNode at : site.method().instructions) {
            line = at instanceof LineNumberNode number ? number.line : line;
            if (line == wanted) {
                found.add(at);
            }
        }
        return found.stream();
    }

    /** Without what the compiler adds for defaults, internal members and value classes. */
    static String writtenName(String method) {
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
