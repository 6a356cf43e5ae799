package dev.mutastic.core.engine.instrument;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Numbers the project's static fields through which state can pass from one test to another. */
final class StaticFields {
    /** An enum's array of its constants. */
    static final String CONSTANTS = "$VALUES";

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Map<FieldNode, Integer> ids = new IdentityHashMap<>();
    private final List<String> names = new ArrayList<>();

    private final List<String> owners = new ArrayList<>();
    private final BitSet holders = new BitSet();

    StaticFields(List<ClassNode> project) {
        project.forEach(node -> classes.putIfAbsent(node.name, node));
        for (ClassNode node : project) {
            for (FieldNode field : node.fields) {
                boolean constant = field.value != null && (field.access & Opcodes.ACC_FINAL) != 0;
                boolean written =
                        (field.access & Opcodes.ACC_SYNTHETIC) == 0 || field.name.equals(CONSTANTS);
                if (isStatic(field) && written && !constant) {
                    ids.put(field, names.size());
                    names.add(field.name);
                    holders.set(
                            ids.size() - 1,
                            (field.access & Opcodes.ACC_FINAL) != 0
                                    && !field.desc.contains("/atomic/"));
                    owners.add(node.name.replace('/', '.'));
                }
            }
        }
    }

    /** Final fields, apart from the atomic ones that stand for a variable. */
    int[] holders() {
        return holders.stream().toArray();
    }

    String owner(int id) {
        return owners.get(id);
    }

    List<String> names() {
        return names;
    }

    /** The number of the field that an instruction names, or -1 if it is not watched. */
    int id(String owner, String name) {
        ClassNode node = classes.get(owner);
        if (node == null) {
            return -1;
        }
        for (FieldNode field : node.fields) {
            if (field.name.equals(name)) {
                return ids.getOrDefault(field, -1);
            }
        }
        for (String parent : node.interfaces) {
            int id = id(parent, name);
            if (id >= 0) {
                return id;
            }
        }
        return node.superName == null ? -1 : id(node.superName, name);
    }

    private static boolean isStatic(FieldNode field) {
        return (field.access & Opcodes.ACC_STATIC) != 0;
    }
}
