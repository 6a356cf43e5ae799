package dev.mutastic.core.advice.suggest.search;

import static dev.mutastic.core.testing.ScriptValues.values;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** A small library, and what the search would work from for one of its mutants. */
final class Workshop {
    static final Type ORDER = Type.getObjectType("Order");
    static final Type TIER = Type.getObjectType("Tier");
    private static final String SOURCE =
            """
        import java.util.*;
        enum Tier { BASIC, GOLD }
        interface Priced { int price(); }
        abstract class Item implements Priced {
            public static int made() { return 0; }
            public int twice() { return price() * 2; }
        }
        class Builder { Order build() { return new Order(1); } int count() { return Order.made(); } }
        public class Order extends Item {
            public static final Order EMPTY = new Order(0);
            private static final Order HIDDEN = new Order(0);
            public static Order last;
            private int limit;
            private String note;
            public Order(int limit) { this.limit = limit; }
            public static Order of(long id, Tier tier) { return new Order(2); }
            public Order copy() { return new Order(limit); }
            public int price() { return fits(3) ? 1 : 0; }
            public boolean fits(int n) { return n + 7 > limit && known("vip") && Tier.class != null; } // field
            public boolean owes(int n) { return n > 0; } // zero
            public boolean large(long n) { return n > 5_000_000L; } // long
            public boolean quotes() { return price() == 1_000_000; }
            public void setNote(String text) { note = text; }
            public void setLimit(int n) { limit = n; }
            public String note() { return note == null ? "a text too long from afar" : "near"; }
            public void tag(List<Tier> tiers, Map<String, Integer> counts, char[] marks, Set<?> any) {}
            public static double mean(Number a, Number b) { return 0; }
            private boolean known(String name) {
                switch (name.length()) { case 11: case 12: case 13: return true; default: }
                switch (limit) { case 40: case 900: return true; default: return false; }
            }
            private static class Secret { public void run() {} }
        }
        """;

    final Snippet snippet = Snippet.compile(SOURCE);
    final Hierarchy types = new Hierarchy(snippet.classes(), List.of());
    final ModuleCode code = new ModuleCode(types, site -> "");
    final Safety safety = code.safety();
    final Api api = new Api(types, safety::mayAllow, "");

    /** For the boundary mutant on the line with this comment. */
    SearchMaterial material(String mark, Script... recorded) {
        List<String> lines = SOURCE.lines().toList();
        Mutant mutant =
                snippet.mutants("mutastic/boundary").stream()
                        .filter(each -> lines.get(each.site().line() - 1).endsWith("// " + mark))
                        .findFirst()
                        .orElseThrow();

        Corpus corpus = new Corpus(types, List.of(recorded));
        return SearchMaterial.of(mutant, code, api, corpus, corpus);
    }

    Member member(String owner, String name) {
        ClassNode type = types.find(owner);
        return new Member(
                type,
                type.methods.stream()
                        .filter(each -> each.name.equals(name))
                        .findFirst()
                        .orElseThrow());
    }

    /** A call on Order, whose receiver, if it needs one, is the script's first result. */
    ScriptStep call(String name, Object... arguments) {
        Member member = member("Order", name);
        return new ScriptStep(
                ORDER,
                name,
                member.method().desc,
                member.needsReceiver() ? new ResultOf(0) : null,
                values(arguments));
    }

    static Script script(ScriptStep... steps) {
        return new Script(List.of(steps), null);
    }

    /** As in {@code <init>(5) #0.fits(3)}. */
    static String spell(Script script) {
        return script.steps().stream()
                .map(
                        step ->
                                (step.receiver() == null ? "" : spell(step.receiver()) + ".")
                                        + step.name()
                                        + "("
                                        + spell(step.arguments())
                                        + ")")
                .collect(Collectors.joining(" "));
    }

    static String spell(Value value) {
        if (value instanceof Literal literal) {
            return literal.value() instanceof String text
                    ? "'" + text + "'"
                    : literal.value().toString();
        } else if (value instanceof ResultOf result) {
            return "#" + result.step();
        } else if (value instanceof Value.Constant constant) {
            return constant.name();
        } else if (value instanceof Value.ClassLiteral literal) {
            return literal.type().getClassName();
        }
        return Scripts.isGroup(value) ? "[" + spell(Scripts.elements(value)) + "]" : "null";
    }

    private static String spell(List<Value> values) {
        return values.stream().map(Workshop::spell).collect(Collectors.joining(","));
    }
}
