package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What follows from each use, whatever else a script does. Worked out once for a module. */
final class UseEffects {
    private final Hierarchy types;
    private final Map<Use, Set<Use>> known = new HashMap<>();
    private final StaticObjects leftovers;

    UseEffects(Hierarchy types) {
        this.types = types;
        this.leftovers = new StaticObjects(types);
    }

    Set<Use> of(Use use) {
        return known.computeIfAbsent(use, this::follow);
    }

    private Set<Use> follow(Use use) {
        Set<Use> next = new LinkedHashSet<>();
        if (use instanceof Use.Call call && !call.owner().startsWith("[")) {
            call(call, next);
        } else if (use instanceof Use.New made) {
            next.add(new Use.Initialise(made.type()));
            callbacks(made.type(), next);
        } else if (use instanceof Use.Closure closure) {
            Lambda lambda = closure.lambda();
            next.add(new Use.New(lambda.type()));
            if (platformMethods(lambda.type()).anyMatch(m -> m.name.equals(lambda.method()))) {
                next.addAll(Use.of(lambda.body()));
            }
        } else if (use instanceof Use.Initialise first) {
            types.supertypes(first.type()).forEach(type -> initialise(type, next));
        } else if (use instanceof Use.Read read) {
            if (!types.inPlatform(read.owner())) {
                next.add(new Use.Initialise(read.owner()));
                next.addAll(leftovers.in(read));
            } else if (!Platform.allows(read.owner(), read.name(), "")) {
                next.add(new Use.Unsafe());
            }
        }
        return next;
    }

    private void initialise(String type, Set<Use> next) {
        if (type.startsWith("[") || types.inPlatform(type)) {
            return;
        }
        ClassNode node = types.find(type);
        if (node == null) {
            next.add(new Use.Unsafe());
        } else {
            Stream.ofNullable(Methods.find(node, "<clinit>", "()V"))
                    .forEach(code -> next.addAll(Use.of(code)));
        }
    }

    private void call(Use.Call call, Set<Use> next) {
        List<Member> targets = types.resolve(call.owner(), call.name(), call.descriptor());
        if (targets.isEmpty()) {
            // The tests' JDK may be newer than this one.
            if (!types.inPlatform(call.owner()) || !allows(call.owner(), call)) {
                next.add(new Use.Unsafe());
            }
            return;
        }
        next.add(new Use.Initialise(call.owner()));
        String declarer = targets.get(0).owner().name;
        if (types.inPlatform(declarer) && !allows(declarer, call)) {
            next.add(new Use.Unsafe());
        }
        // A URL looks its host up to compare itself, and a class may inherit a harmless name.
        if (types.inPlatform(call.owner())
                && !declarer.equals("java/lang/Object")
                && !allows(call.owner(), call)) {
            next.add(new Use.Unsafe());
        }
        for (Member target : targets) {
            if (!types.inPlatform(target.owner().name)) {
                next.addAll(Use.of(target.method()));
            }
        }
    }

    private static boolean allows(String owner, Use.Call call) {
        return Platform.allows(owner, call.name(), call.descriptor());
    }

    /** The JDK's code is not followed, so it is taken to call every method that it knows of. */
    private void callbacks(String type, Set<Use> next) {
        if (types.inPlatform(type)) {
            return;
        }
        platformMethods(type)
                .filter(method -> !method.name.startsWith("<"))
                .flatMap(method -> types.resolve(type, method.name, method.desc).stream())
                .filter(target -> !types.inPlatform(target.owner().name))
                .forEach(target -> next.addAll(Use.of(target.method())));
    }

    private Stream<MethodNode> platformMethods(String type) {
        return types.supertypes(type).stream()
                .filter(types::inPlatform)
                .flatMap(each -> Stream.ofNullable(types.find(each)))
                .flatMap(node -> node.methods.stream());
    }
}
