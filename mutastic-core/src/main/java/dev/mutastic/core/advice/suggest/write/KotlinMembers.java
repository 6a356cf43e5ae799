package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** What Kotlin source calls the classes and methods that its compiler made. */
final class KotlinMembers {
    private static final int CLASS_KIND = 1;

    /** Methods of the JDK that Kotlin hides behind members of its own. */
    private static final Map<String, String> MAPPED =
            Map.ofEntries(
                    Map.entry("java/util/Collection.size", "size"),
                    Map.entry("java/util/Map.size", "size"),
                    Map.entry("java/util/Map.keySet", "keys"),
                    Map.entry("java/util/Map.values", "values"),
                    Map.entry("java/util/Map.entrySet", "entries"),
                    Map.entry("java/util/Map$Entry.getKey", "key"),
                    Map.entry("java/util/Map$Entry.getValue", "value"),
                    Map.entry("java/lang/CharSequence.length", "length"),
                    Map.entry("java/lang/Throwable.getMessage", "message"),
                    Map.entry("java/lang/Throwable.getCause", "cause"),
                    Map.entry("java/lang/Enum.name", "name"),
                    Map.entry("java/lang/Enum.ordinal", "ordinal"),
                    Map.entry("java/lang/Object.getClass", "javaClass"),
                    Map.entry("java/lang/Number.intValue", "toInt()"),
                    Map.entry("java/lang/Number.longValue", "toLong()"),
                    Map.entry("java/lang/Number.doubleValue", "toDouble()"));

    private static final Pattern ACCESSOR = Pattern.compile("(get|set|is)(\\P{Ll}.*)");

    private final ClassPath classes;
    private final Function<ClassNode, String> sources;

    /** Takes the code of a main class's file, which is empty if there is no source. */
    KotlinMembers(ClassPath classes, Function<ClassNode, String> sources) {
        this.classes = classes;
        this.sources = sources;
    }

    static boolean isKotlin(ClassNode node) {
        return metadata(node).isPresent();
    }

    /** Whether the class only holds the functions and properties of a file. */
    static boolean isFile(ClassNode node) {
        return metadata(node)
                .map(found -> found.values)
                .filter(values -> values.contains("k"))
                .filter(values -> !values.get(values.indexOf("k") + 1).equals(CLASS_KIND))
                .isPresent();
    }

    static boolean isExtension(Callee callee) {
        return callee.parameterNames().stream().limit(1).anyMatch(n -> n.startsWith("$this$"));
    }

    /** The name without the module's, which internal members have after theirs. */
    static String nameOf(Callee callee) {
        String name = callee.method().name;
        if (name.contains("-")) {
            throw new Unwritable(name);
        }
        return isKotlin(callee.owner()) ? name.replaceFirst("\\$.*", "") : name;
    }

    /** What stands for this method of the JDK, if it has no arguments and Kotlin hides it. */
    Optional<String> mapped(Callee callee) {
        return classes.ancestors(callee.owner().name).stream()
                .filter(owner -> callee.parameters().isEmpty())
                .map(owner -> MAPPED.get(owner + "." + callee.method().name))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The property that it reads, or writes if it has one argument. */
    Optional<String> property(Callee callee, int arguments) {
        String name = nameOf(callee);
        Matcher accessor = ACCESSOR.matcher(name);
        if (!isKotlin(callee.owner())
                || !accessor.matches()
                || arguments != (name.startsWith("set") ? 1 : 0)
                || declares(callee, "fun", name)) {
            return Optional.empty();
        }
        String rest = accessor.group(2);
        return Stream.of(name, Identifiers.lowerFirst(rest), "is" + rest, rest)
                .filter(each -> !each.equals(name) || name.startsWith("is"))
                .filter(each -> name.startsWith("is") || declares(callee, "va[lr]", each))
                .findFirst()
                .or(() -> Optional.of(Identifiers.lowerFirst(rest)));
    }

    private boolean declares(Callee callee, String keyword, String name) {
        String declaration = "\\b" + keyword + "\\s+([^(=:{\\n]*[.\\s])?" + Pattern.quote(name);
        return Pattern.compile(declaration + "\\b").matcher(sources.apply(callee.owner())).find();
    }

    private static Optional<AnnotationNode> metadata(ClassNode node) {
        return Stream.ofNullable(node.visibleAnnotations)
                .flatMap(List::stream)
                .filter(each -> each.desc.equals("Lkotlin/Metadata;"))
                .findFirst();
    }
}
