package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides what may be called with invented arguments. It follows every call that the code could
 * make, sending a virtual call to each class and lambda that can exist by then (rapid type
 * analysis), and refuses whatever ends outside {@link Platform}'s list.
 */
final class Safety {
    private final Hierarchy types;
    private final UseEffects effects;
    private final List<Lambda> lambdas;
    private final Map<Set<Use>, Boolean> verdicts = new HashMap<>();
    private final Map<Member, Boolean> accessors = new HashMap<>();
    private final Map<Set<Use>, Set<Use.Write>> writes = new HashMap<>();
    private Set<Use> safeTogether = Set.of();

    Safety(Hierarchy types) {
        this.types = types;
        this.effects = new UseEffects(types);
        this.lambdas = Lambda.allIn(types.project());
    }

    boolean allows(Script script) {
        return allows(Use.of(script));
    }

    /** False if no script that calls the member can be safe. */
    boolean mayAllow(Member member) {
        return allows(Set.of(callOf(member)));
    }

    /** Whether the method may be called after any safe script, on whatever that one made. */
    boolean allowsAfterAnyScript(Member accessor) {
        return accessors.computeIfAbsent(
                accessor, key -> new Walk(true).isSafe(Set.of(callOf(key))));
    }

    /** The static fields that a safe script may write; none for any other. */
    Set<Use.Write> writesOf(Script script) {
        return writes.computeIfAbsent(
                Use.of(script),
                roots -> {
                    Walk walk = new Walk(false);
                    return (walk.isSafe(roots) ? walk.seen : Set.<Use>of())
                            .stream()
                                    .filter(Use.Write.class::isInstance)
                                    .map(Use.Write.class::cast)
                                    .collect(Collectors.toSet());
                });
    }

    private static Use callOf(Member member) {
        MethodNode method = member.method();
        return new Use.Call(member.owner().name, method.name, method.desc, member.needsReceiver());
    }

    private boolean allows(Set<Use> roots) {
        return safeTogether.containsAll(roots) || verdicts.computeIfAbsent(roots, this::judge);
    }

    private boolean judge(Set<Use> roots) {
        Set<Use> more = new HashSet<>(safeTogether);
        more.addAll(roots);
        if (!new Walk(false).isSafe(roots)) {
            return false;
        }
        // Any part of a safe set is safe, which spares most scripts a walk of their own.
        if (verdicts.size() < 500 && new Walk(false).isSafe(more)) {
            safeTogether = more;
        }
        return true;
    }

    private final class Walk {
        private final boolean anyObject;
        private final Set<Use> seen = new HashSet<>();
        private final Deque<Use> work = new ArrayDeque<>();
        private final Map<String, List<Use>> objectsByType = new HashMap<>();
        private final Map<String, List<Use.Call>> callsByType = new HashMap<>();

        Walk(boolean anyObject) {
            this.anyObject = anyObject;
        }

        boolean isSafe(Set<Use> roots) {
            roots.forEach(this::add);
            while (!work.isEmpty()) {
                Use use = work.pop();
                if (use instanceof Use.Unsafe) {
                    return false;
                }
                effects.of(use).forEach(this::add);
                if (use instanceof Use.New made) {
                    exists(made.type(), use);
                } else if (use instanceof Use.Closure closure) {
                    exists(closure.lambda().type(), use);
                } else if (use instanceof Use.Call call && call.virtual()) {
                    called(call);
                }
            }
            return true;
        }

        private void add(Use use) {
            if (seen.add(use)) {
                work.push(use);
            }
        }

        private void exists(String type, Use object) {
            for (String supertype : types.supertypes(type)) {
                objectsByType.computeIfAbsent(supertype, key -> new ArrayList<>()).add(object);
                callsByType.getOrDefault(supertype, List.of()).forEach(c -> dispatch(c, object));
            }
        }

        private void called(Use.Call call) {
            String owner = call.owner();
            // What overrides the platform's methods counts as called once it exists.
            if (owner.startsWith("[") || types.inPlatform(owner)) {
                return;
            }
            callsByType.computeIfAbsent(owner, key -> new ArrayList<>()).add(call);
            objectsByType.getOrDefault(owner, List.of()).forEach(each -> dispatch(call, each));
            if (anyObject) {
                if (!types.inProject(owner)) {
                    add(new Use.Unsafe());
                }
                types.subtypes(owner).forEach(each -> dispatch(call, new Use.New(each.name)));
                lambdas.stream()
                        .filter(lambda -> types.isSubtype(lambda.type(), owner))
                        .forEach(lambda -> dispatch(call, new Use.Closure(lambda)));
            }
        }

        private void dispatch(Use.Call call, Use object) {
            if (object instanceof Use.New made) {
                add(new Use.Call(made.type(), call.name(), call.descriptor(), false));
            } else if (object instanceof Use.Closure closure
                    && closure.lambda().method().equals(call.name())) {
                Use.of(closure.lambda().body()).forEach(this::add);
            }
        }
    }
}
