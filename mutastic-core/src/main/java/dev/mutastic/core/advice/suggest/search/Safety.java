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
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides what may be called with invented arguments. It follows every call that the code could
 * make, sending a virtual call to each class and lambda that can exist by then (rapid type
 * analysis), and refuses whatever ends outside {@link Platform}'s list. Thread-safe.
 */
final class Safety {
    private final Hierarchy types;
    private final UseEffects effects;
    private final List<Lambda> lambdas;
    private final Map<Set<CodeUse>, Boolean> verdicts = new HashMap<>();
    private final Map<CodeUse, Boolean> safeOnAnyObject = new HashMap<>();
    private final Map<Set<CodeUse>, Set<CodeUse.Write>> writes = new HashMap<>();

    /** {@code ownCode} gives the uses that count in a method of the project. */
    Safety(Hierarchy types, Function<MethodNode, Set<CodeUse>> ownCode) {
        this.types = types;
        this.effects = new UseEffects(types, ownCode);
        this.lambdas = Lambda.allIn(types.project());
    }

    /** False if no script that calls the member can be safe. */
    boolean mayAllow(Member member) {
        return allows(Set.of(callOf(member)));
    }

    /** Whether the method may be called after any safe script, on whatever that one made. */
    synchronized boolean allowsAfterAnyScript(Member accessor) {
        return isSafeOnAnyObject(callOf(accessor));
    }

    /** This depends on nothing else that a script does, so all that a safe walk met is safe too. */
    private boolean isSafeOnAnyObject(CodeUse root) {
        Boolean known = safeOnAnyObject.get(root);
        if (known != null) {
            return known;
        }
        Walk walk = new Walk(true);
        boolean safe = walk.isSafe(Set.of(root));
        (safe ? walk.seen : Set.of(root)).forEach(use -> safeOnAnyObject.put(use, safe));
        return safe;
    }

    /** The static fields that a safe script may write; none for any other. */
    synchronized Set<CodeUse.Write> writesOf(Script script) {
        return writes.computeIfAbsent(
                CodeUse.of(script),
                roots -> {
                    Walk walk = new Walk(false);
                    return (walk.isSafe(roots) ? walk.seen : Set.<CodeUse>of())
                            .stream()
                                    .filter(CodeUse.Write.class::isInstance)
                                    .map(CodeUse.Write.class::cast)
                                    .collect(Collectors.toSet());
                });
    }

    private static CodeUse callOf(Member member) {
        MethodNode method = member.method();
        return new CodeUse.Call(
                member.owner().name, method.name, method.desc, member.needsReceiver());
    }

    synchronized boolean allows(Set<CodeUse> roots) {
        return roots.stream().allMatch(this::isSafeOnAnyObject)
                || verdicts.computeIfAbsent(roots, key -> new Walk(false).isSafe(key));
    }

    private final class Walk {
        private final boolean anyObject;

        private final Set<CodeUse> seen = new HashSet<>();
        private final Deque<CodeUse> work = new ArrayDeque<>();
        private final Map<String, List<CodeUse>> objectsByType = new HashMap<>();
        private final Map<String, List<CodeUse.Call>> callsByType = new HashMap<>();

        Walk(boolean anyObject) {
            this.anyObject = anyObject;
        }

        boolean isSafe(Set<CodeUse> roots) {
            roots.forEach(this::add);
            while (!work.isEmpty()) {
                CodeUse use = work.pop();
                Boolean known = anyObject ? safeOnAnyObject.get(use) : null;
                if (use instanceof CodeUse.Unsafe || Boolean.FALSE.equals(known)) {
                    return false;
                } else if (known != null) {
                    continue;
                }
                effects.of(use).forEach(this::add);
                if (use instanceof CodeUse.New made) {
                    exists(made.type(), use);
                } else if (use instanceof CodeUse.Closure closure) {
                    exists(closure.lambda().type(), use);
                } else if (use instanceof CodeUse.Call call && call.virtual()) {
                    called(call);
                }
            }
            return true;
        }

        private void add(CodeUse use) {
            if (seen.add(use)) {
                work.push(use);
            }
        }

        private void exists(String type, CodeUse object) {
            for (String supertype : types.supertypes(type)) {
                objectsByType.computeIfAbsent(supertype, key -> new ArrayList<>()).add(object);
                callsByType.getOrDefault(supertype, List.of()).forEach(c -> dispatch(c, object));
            }
        }

        private void called(CodeUse.Call call) {
            String owner = call.owner();
            // What overrides the platform's methods counts as called once it exists.
            if (owner.startsWith("[") || types.inPlatform(owner)) {
                return;
            }
            callsByType.computeIfAbsent(owner, key -> new ArrayList<>()).add(call);
            objectsByType.getOrDefault(owner, List.of()).forEach(each -> dispatch(call, each));
            if (anyObject) {
                if (!types.inProject(owner)) {
                    add(new CodeUse.Unsafe());
                }
                types.subtypes(owner).forEach(each -> dispatch(call, new CodeUse.New(each.name)));
                lambdas.stream()
                        .filter(lambda -> types.isSubtype(lambda.type(), owner))
                        .forEach(lambda -> dispatch(call, new CodeUse.Closure(lambda)));
            }
        }

        private void dispatch(CodeUse.Call call, CodeUse object) {
            if (object instanceof CodeUse.New made) {
                add(new CodeUse.Call(made.type(), call.name(), call.descriptor(), false));
            } else if (object instanceof CodeUse.Closure closure
                    && closure.lambda().method().equals(call.name())) {
                CodeUse.of(closure.lambda().body()).forEach(this::add);
            }
        }
    }
}
