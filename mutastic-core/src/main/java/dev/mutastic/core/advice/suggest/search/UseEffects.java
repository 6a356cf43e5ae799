package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What follows from each use, whatever else a script does. Worked out once for a module. */
final class UseEffects {
    private final Hierarchy types;
    private final Map<CodeUse, Set<CodeUse>> known = new HashMap<>();
    private final StaticObjects leftovers;

    private final Function<MethodNode, Set<CodeUse>> ownCode;

    /** {@code ownCode} gives the uses that count in a method of the project. */
    UseEffects(Hierarchy types, Function<MethodNode, Set<CodeUse>> ownCode) {
        this.ownCode = ownCode;
        this.types = types;
        this.leftovers = new StaticObjects(types);
    }

    Set<CodeUse> of(CodeUse use) {
        return known.computeIfAbsent(use, this::follow);
    }

    private Set<CodeUse> follow(CodeUse use) {
        Set<CodeUse> next = new LinkedHashSet<>();
        if (use instanceof CodeUse.Call call && !call.owner().startsWith("[")) {
            call(call, next);
        } else if (use instanceof CodeUse.New made) {
            next.add(new CodeUse.Initialise(made.type()));
            callbacks(made.type(), next);
        } else if (use instanceof CodeUse.Closure closure) {
            Lambda lambda = closure.lambda();
            next.add(new CodeUse.New(lambda.type()));
            if (platformMethods(lambda.type()).anyMatch(m -> m.name.equals(lambda.method()))) {
                next.addAll(CodeUse.of(lambda.body()));
            }
        } else if (use instanceof CodeUse.Initialise first) {
            types.supertypes(first.type()).forEach(type -> initialise(type, next));
        } else if (use instanceof CodeUse.Read read) {
            if (!types.inPlatform(read.owner())) {
                next.add(new CodeUse.Initialise(read.owner()));
                next.addAll(leftovers.in(read));
            } else if (!Platform.allows(read.owner(), read.name(), "")) {
                next.add(new CodeUse.Unsafe());
            }
        }
        return next;
    }

    private void initialise(String type, Set<CodeUse> next) {
        if (type.startsWith("[") || types.inPlatform(type)) {
            return;
        }
        ClassNode node = types.find(type);
        if (node == null) {
            next.add(new CodeUse.Unsafe());
        } else {
            Stream.ofNullable(Methods.find(node, "<clinit>", "()V"))
                    .forEach(code -> next.addAll(usesIn(new Member(node, code))));
        }
    }

    private void call(CodeUse.Call call, Set<CodeUse> next) {
        List<Member> targets = types.resolve(call.owner(), call.name(), call.descriptor());
        if (targets.isEmpty()) {
            // The tests' JDK may be newer than this one.
            if (!types.inPlatform(call.owner()) || !allows(call.owner(), call)) {
                next.add(new CodeUse.Unsafe());
            }
            return;
        }
        next.add(new CodeUse.Initialise(call.owner()));
        String declarer = targets.get(0).owner().name;
        if (types.inPlatform(declarer) && !allows(declarer, call)) {
            next.add(new CodeUse.Unsafe());
        }
        // A URL looks its host up to compare itself, and a class may inherit a harmless name.
        if (types.inPlatform(call.owner())
                && !declarer.equals("java/lang/Object")
                && !allows(call.owner(), call)) {
            next.add(new CodeUse.Unsafe());
        }
        for (Member target : targets) {
            if (!types.inPlatform(target.owner().name)) {
                next.addAll(usesIn(target));
            }
        }
    }

    private static boolean allows(String owner, CodeUse.Call call) {
        return Platform.allows(owner, call.name(), call.descriptor());
    }

    /** The JDK's code is not followed, so it is taken to call every method that it knows of. */
    private void callbacks(String type, Set<CodeUse> next) {
        if (types.inPlatform(type)) {
            return;
        }
        platformMethods(type)
                .filter(method -> !method.name.startsWith("<"))
                .flatMap(method -> types.resolve(type, method.name, method.desc).stream())
                .filter(target -> !types.inPlatform(target.owner().name))
                .forEach(target -> next.addAll(usesIn(target)));
    }

    private Stream<MethodNode> platformMethods(String type) {
        return types.supertypes(type).stream()
                .filter(types::inPlatform)
                .flatMap(each -> Stream.ofNullable(types.find(each)))
                .flatMap(node -> node.methods.stream());
    }

    private Set<CodeUse> usesIn(Member member) {
        return types.inProject(member.owner().name)
                ? ownCode.apply(member.method())
                : CodeUse.of(member.method());
    }
}
