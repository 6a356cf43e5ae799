package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** Kotlin's edits that take out a call or a throw, but not the evaluation that leads up to it. */
final class KotlinRemovals {
    private KotlinRemovals() {}

    /** For a call that is a statement, or the assignment that calls a setter. */
    static @Nullable Edit removeCall(KotlinLine line, Site site, String name, String description) {
        List<Integer> names =
                line.where(
                        at ->
                                line.get(at + 1).is("=")
                                        ? KotlinLine.accessor("set", line.get(at).text())
                                                .equals(name)
                                        : line.isCall(at, name));
        if (names.size() != 1) {
            return null;
        }
        int at = names.get(0);
        int first = startOfChain(line, at);
        boolean assigns = line.get(at + 1).is("=");
        KotlinCode rest = KotlinCode.expressionAt(line, assigns ? at + 2 : at);
        if (!assigns && rest.to() != line.afterCall(at)) {
            return null;
        }
        List<KotlinCode> operands = new ArrayList<>(assigns ? List.of(rest) : line.argumentsOf(at));
        operands.removeIf(each -> each.isInert(site.method()));
        KotlinCode statement = new KotlinCode(line, first, rest.to());
        if (operands.stream().anyMatch(each -> line.get(each.from()).is("*"))
                || (!operands.isEmpty() && new KotlinCode(line, first, at).hasOutermost("?."))) {
            return null;
        }
        KotlinCode receiver = new KotlinCode(line, first, at - 1);
        if (first < at && !receiver.isInert(site.method())) {
            operands.add(0, receiver);
        }
        return replace(statement, operands.stream().map(KotlinCode::text).toList(), description);
    }

    /** Null after a test of null or of a type, on which a smart cast below may depend. */
    static @Nullable Edit removeThrow(KotlinLine line, Site site) {
        List<Integer> words = line.where(at -> line.get(at).is("throw"));
        if (words.size() != 1) {
            return null;
        }
        int at = words.get(0);
        int test = at;
        while (test > 0 && !line.get(test).is("if", "fun", "->", "?:")) {
            test--;
        }
        KotlinCode thrown = KotlinCode.expressionAt(line, at + 1);
        KotlinCode condition = new KotlinCode(line, test + 1, line.closing(test + 1) + 1);
        int after = thrown.to() + (line.get(thrown.to()).is("}") ? 1 : 0);
        if (!line.get(test).is("if")
                || condition.has("null", "is", "isNullOrEmpty", "isNullOrBlank")
                || line.get(after).is("else")) {
            return null;
        }
        boolean plain =
                Instructions.previous(site.instruction()) instanceof MethodInsnNode made
                        && HarmlessCalls.include(site.owner(), made)
                        && line.afterCall(at + 1) == thrown.to()
                        && line.argumentsOf(at + 1).stream()
                                .allMatch(each -> each.isInert(site.method()));
        return replace(
                new KotlinCode(line, at, thrown.to()),
                plain ? List.of() : List.of(thrown.text()),
                Edit.quote(thrown.text()) + " is not thrown");
    }

    /** Null if the code is not a whole statement, or the whole of a body. */
    private static @Nullable Edit replace(
            KotlinCode statement, List<String> kept, String description) {
        KotlinLine line = statement.line();
        Token before = line.get(statement.from() - 1);
        String joined = String.join("; ", kept);
        String replacement;
        if (before.is("else") || line.endsHead(statement.from() - 1)) {
            replacement = kept.size() == 1 ? joined : kept.isEmpty() ? "{}" : "{ " + joined + " }";
        } else if (before.is("->", "=", "return")) {
            replacement = kept.isEmpty() ? "Unit" : "run { " + joined + "; Unit }";
        } else if (before.is("{", ";") || KotlinCode.endsBefore(line, statement.from())) {
            String gap = line.text().gapBefore(statement.start());
            replacement = String.join(gap.equals(" ") ? "; " : gap, kept);
        } else {
            return null;
        }
        return new Edit(statement.start(), statement.end(), replacement, description);
    }

    /** The first token of {@code a.b(c).name}. */
    private static int startOfChain(KotlinLine line, int name) {
        int at = name;
        while (line.get(at - 1).is(".", "?.")) {
            at -= 2;
            while (line.get(at).is(")", "]", "}", "!!")) {
                int open = line.opening(at);
                boolean grouping =
                        line.startsLine(open)
                                || (line.get(open).is("(") && !line.adjoinsBefore(open));
                if (grouping) {
                    return open;
                }
                at = open - 1;
            }
        }
        return at;
    }
}
