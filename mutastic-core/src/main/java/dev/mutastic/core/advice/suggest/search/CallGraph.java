package dev.mutastic.core.advice.suggest.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which of the project's methods lead to which, for finding a way in to a mutant. */
final class CallGraph {
    private record Caller(String named, Member member) {}

    private final Hierarchy types;
    private final Map<String, List<Caller>> users = new HashMap<>();
    private final Map<String, List<Caller>> readers = new HashMap<>();
    private final Map<String, List<Caller>> writers = new HashMap<>();

    CallGraph(Hierarchy types) {
        this.types = types;
        for (ClassNode type : types.project()) {
            for (MethodNode method : type.methods) {
                CodeUse.of(method).forEach(use -> index(use, new Member(type, method)));
                for (AbstractInsnNode at : method.instructions) {
                    if (at instanceof FieldInsnNode field && at.getOpcode() >= Opcodes.GETFIELD) {
                        (at.getOpcode() == Opcodes.GETFIELD ? readers : writers)
                                .computeIfAbsent(field.name, key -> new ArrayList<>())
                                .add(new Caller(field.owner, new Member(type, method)));
                    }
                }
            }
        }
    }

    private void index(CodeUse use, Member user) {
        if (use instanceof CodeUse.Call call) {
            add(call.name() + call.descriptor(), call.owner(), user);
        } else if (use instanceof CodeUse.Closure closure) {
            CodeUse.of(closure.lambda().body()).forEach(each -> index(each, user));
        } else if (use instanceof CodeUse.Read read) {
            add("<clinit>()V", read.owner(), user);
        }
    }

    private void add(String method, String owner, Member user) {
        users.computeIfAbsent(method, key -> new ArrayList<>()).add(new Caller(owner, user));
    }

    /** The method and all that may lead to it, nearest first, with the calls between. */
    Map<Member, Integer> leadingTo(Member target) {
        return leadingTo(List.of(target));
    }

    /** The same for the methods that read a field, given as {@code com.example.Cart#total}. */
    Set<Member> leadingToReadsOf(String field) {
        return leadingTo(field, readers);
    }

    /** And for those that write it, other than as its object is made. */
    Set<Member> leadingToWritesOf(String field) {
        return leadingTo(field, writers);
    }

    private Set<Member> leadingTo(String field, Map<String, List<Caller>> index) {
        String[] parts = field.replace('.', '/').split("#", 2);
        return leadingTo(
                        index.getOrDefault(parts[1], List.of()).stream()
                                .filter(
                                        user ->
                                                types.isSubtype(user.named(), parts[0])
                                                        || types.isSubtype(parts[0], user.named()))
                                .map(Caller::member)
                                .filter(user -> index == readers || !user.constructs())
                                .distinct()
                                .toList())
                .keySet();
    }

    private Map<Member, Integer> leadingTo(List<Member> targets) {
        Map<Member, Integer> distances = new LinkedHashMap<>();
        targets.forEach(target -> distances.put(target, 0));
        Deque<Member> work = new ArrayDeque<>(targets);
        while (!work.isEmpty() && distances.size() < 200) {
            Member callee = work.remove();
            int distance = distances.getOrDefault(callee, 0) + 1;
            for (Member caller : callersOf(callee)) {
                if (distances.putIfAbsent(caller, distance) == null) {
                    work.add(caller);
                }
            }
        }
        return distances;
    }

    private List<Member> callersOf(Member callee) {
        String owner = callee.owner().name;
        List<Member> found = new ArrayList<>();
        for (Caller caller :
                users.getOrDefault(callee.method().name + callee.method().desc, List.of())) {
            boolean overrides = callee.needsReceiver() && types.isSubtype(owner, caller.named());
            boolean inherits = !callee.constructs() && types.isSubtype(caller.named(), owner);
            if (caller.named().equals(owner)
                    || inherits
                    || (overrides && types.inProject(caller.named()))) {
                found.add(caller.member());
            }
        }
        // The JDK may be what calls a method of a hidden class, so go by whoever makes one.
        if (callee.needsReceiver() && (callee.owner().access & Opcodes.ACC_PUBLIC) == 0) {
            callee.owner().methods.stream()
                    .map(method -> new Member(callee.owner(), method))
                    .filter(Member::constructs)
                    .forEach(found::add);
        }
        return found;
    }
}
