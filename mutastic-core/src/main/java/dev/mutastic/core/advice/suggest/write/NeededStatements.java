package dev.mutastic.core.advice.suggest.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the statements that make, or may change, what some later code reads. */
final class NeededStatements {
    /** Types whose values no call can change. */
    private static final String UNCHANGING =
            "(final\\s+)?([a-z]+|String|Integer|Long|Double|Boolean|Character|Locale|Big\\w+)\\s*";

    /** What a variable holds from one statement on; from -1 for a field or a parameter. */
    private record Held(String variable, int since) {}

    private final List<Statement> statements;
    private final List<Set<Held>> reads = new ArrayList<>();
    private final Map<String, Integer> latest = new HashMap<>();
    private final Set<String> unchanging = new HashSet<>();
    private final Set<Held> needed = new HashSet<>();
    private final Set<Integer> kept = new HashSet<>();

    NeededStatements(List<Statement> statements, String laterCode) {
        this.statements = statements;
        for (Statement statement : statements) {
            Statement.Definition defined = statement.definition().orElse(null);
            int from = defined == null ? statement.from() : defined.valueAt();
            reads.add(heldIn(statement.method().substring(from, statement.to())));
            if (defined != null) {
                latest.put(defined.variable(), reads.size() - 1);
                if (defined.type().matches(UNCHANGING) && !defined.type().contains("var")) {
                    unchanging.add(defined.variable());
                }
            }
        }
        needed.addAll(heldIn(laterCode));
        for (int before = -1; kept.size() > before; ) {
            before = kept.size();
            for (int i = statements.size() - 1; i >= 0; i--) {
                if (!kept.contains(i) && matters(i)) {
                    kept.add(i);
                    needed.addAll(reads.get(i));
                }
            }
        }
    }

    boolean keeps(int index) {
        return kept.contains(index);
    }

    /** Whether anything that is kept reads the variable that this statement sets. */
    boolean isRead(int index) {
        return needed.stream().anyMatch(held -> held.since() == index);
    }

    private boolean matters(int index) {
        Statement statement = statements.get(index);
        Set<Held> read = reads.get(index);
        if (isRead(index)
                || read.stream()
                        .anyMatch(it -> needed.contains(it) && statement.assigns(it.variable()))) {
            return true;
        }
        // What a helper, a static method or a field's new value changes cannot be seen from here.
        boolean unseen =
                !statement.checks() && statement.code().matches("(?s)(\\w+\\(|[A-Z][\\w.]*\\().*");
        boolean setsField =
                statement.definition().filter(it -> !isLocal(it.variable())).isPresent();
        return setsField
                || (statement.acts() && (unseen || read.stream().anyMatch(this::isShared)));
    }

    /** Whether it is an object that is needed, or was made from one and so may write to it. */
    private boolean isShared(Held held) {
        return !unchanging.contains(held.variable())
                && (needed.contains(held)
                        || (held.since() >= 0
                                && reads.get(held.since()).stream().anyMatch(this::isShared)));
    }

    private boolean isLocal(String variable) {
        return statements.stream()
                .flatMap(each -> each.definition().stream())
                .anyMatch(each -> each.variable().equals(variable) && !each.type().isEmpty());
    }

    private Set<Held> heldIn(String code) {
        return Statement.namesIn(code).stream()
                .map(name -> new Held(name, latest.getOrDefault(name, -1)))
                .collect(Collectors.toSet());
    }
}
