package dev.mutastic.core.advice.suggest.search;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** The objects that other code, such as an earlier test, may have left under a static field. */
final class StaticObjects {
    private static final Pattern CLASS_NAME = Pattern.compile("L([^;<]+)[;<]");
    private static final Pattern TYPE_VARIABLE = Pattern.compile("[<;+\\[]T\\w+;");
    private static final Pattern HOLDS_NONE =
            Pattern.compile("java/(lang/Class|util/Comparator|util/function/\\w+)");

    private static final List<String> ANY = List.of("java/lang/Object");

    private final Hierarchy types;
    private final List<Lambda> lambdas;

    StaticObjects(Hierarchy types) {
        this.types = types;
        this.lambdas = Lambda.allIn(types.project());
    }

    Set<CodeUse> in(CodeUse.Read read) {
        Walk walk = new Walk();
        fieldsOf(read.owner())
                .filter(field -> field.name.equals(read.name()))
                .forEach(field -> walk.field(field, false, List.of()));
        return walk.finish();
    }

    private Stream<FieldNode> fieldsOf(String type) {
        return types.supertypes(type).stream()
                .filter(each -> !types.inPlatform(each))
                .flatMap(each -> Stream.ofNullable(types.find(each)))
                .flatMap(node -> node.fields.stream());
    }

    private static List<String> namedIn(String signature) {
        return CLASS_NAME.matcher(signature).results().map(match -> match.group(1)).toList();
    }

    /** A foreign object is one that the code being judged may not have made. */
    private record Kind(String type, boolean foreign) {}

    private final class Walk {
        private final Set<CodeUse> found = new LinkedHashSet<>();

        /** All that the type arguments of each have named so far. */
        private final Map<Kind, Set<String>> visited = new HashMap<>();

        private final Set<Kind> due = new LinkedHashSet<>();

        Set<CodeUse> finish() {
            while (!due.isEmpty()) {
                Kind next = due.iterator().next();
                due.remove(next);
                Set<String> arguments = visited.getOrDefault(next, Set.of());
                visit(
                        next.type(),
                        next.foreign(),
                        arguments.containsAll(ANY) ? ANY : List.copyOf(arguments));
            }
            return found;
        }

        /** {@code outer} are the classes that the type arguments of the field's holder name. */
        void field(FieldNode field, boolean inForeign, List<String> outer) {
            boolean fixed = (field.access & Opcodes.ACC_FINAL) != 0 && field.desc.startsWith("L");
            Set<String> named = new LinkedHashSet<>();
            if (field.signature != null) {
                namedIn(field.signature).stream().skip(1).forEach(named::add);
                if (TYPE_VARIABLE.matcher(field.signature).find()) {
                    named.addAll(outer);
                }
            }
            List<String> arguments = List.copyOf(named);
            for (String type : namedIn(field.desc)) {
                boolean told = field.signature != null && !field.signature.contains("*");
                objects(type, inForeign || !fixed, told ? arguments : ANY);
                if (field.signature == null && isContainer(type)) {
                    objects("java/lang/Object", true, ANY);
                }
            }
            if (holdsItsTypeArguments(field)) {
                arguments.forEach(type -> objects(type, true, arguments));
            }
        }

        /** A class that can be read shows by its own fields what it holds. */
        private boolean holdsItsTypeArguments(FieldNode field) {
            return namedIn(field.desc).stream()
                    .anyMatch(
                            type -> types.inPlatform(type) && !HOLDS_NONE.matcher(type).matches());
        }

        private boolean isContainer(String type) {
            return types.inPlatform(type)
                    && (types.isSubtype(type, "java/util/Collection")
                            || types.isSubtype(type, "java/util/Map"));
        }

        private void objects(String type, boolean foreign, List<String> arguments) {
            Kind kind = new Kind(type, foreign);
            boolean first = !visited.containsKey(kind);
            Set<String> known = visited.computeIfAbsent(kind, key -> new TreeSet<>());
            boolean grown = !known.containsAll(ANY) && known.addAll(arguments);
            if ((first || grown) && (foreign || !type.equals("java/lang/Object"))) {
                due.add(kind);
            }
        }

        private void visit(String type, boolean foreign, List<String> arguments) {
            if (foreign && (Platform.mayBeConnected(type) || isOpenDependency(type))) {
                found.add(new CodeUse.Unsafe());
            }
            Set<ClassNode> classes = new LinkedHashSet<>(types.subtypes(type));
            if (!types.inPlatform(type)) {
                Stream.ofNullable(types.find(type)).forEach(classes::add);
            }
            for (ClassNode subtype : classes) {
                if (foreign) {
                    found.add(new CodeUse.New(subtype.name));
                }
                fieldsOf(subtype.name)
                        .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
                        .forEach(field -> field(field, foreign, arguments));
            }
            for (Lambda lambda : foreign ? lambdas : List.<Lambda>of()) {
                if (types.isSubtype(lambda.type(), type)) {
                    found.add(new CodeUse.Closure(lambda));
                    lambda.captured().stream()
                            .flatMap(each -> namedIn(each.getDescriptor()).stream())
                            .forEach(each -> objects(each, true, ANY));
                }
            }
        }

        private boolean isOpenDependency(String type) {
            if (types.inProject(type) || types.inPlatform(type)) {
                return false;
            }
            ClassNode node = types.find(type);
            return node == null || (node.access & Opcodes.ACC_FINAL) == 0;
        }
    }
}
