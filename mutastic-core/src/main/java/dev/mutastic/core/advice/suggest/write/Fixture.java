package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * What a test class has ready for its tests.
 *
 * @param fields those that it fills anew for each test, or with an object that cannot change, and
 *     does nothing more with; by the source of their values
 * @param constants the names that it has for texts
 * @param code its file, without comments and literals
 */
record Fixture(Map<String, FieldNode> fields, Map<String, String> constants, String code) {
    static final Fixture NONE = new Fixture(Map.of(), Map.of(), "");

    /** A shorter text may be that of a constant by chance. */
    private static final int SHORTEST_NAMED = 5;

    private static final Pattern SET_UP =
            Pattern.compile("@Before(Each|Method)?\\b|\\b(void|fun)\\s+setUp\\b");

    static Fixture of(ClassText text, ClassNode node, Target target, ClassPath classes) {
        Map<String, String> constants = new HashMap<>();
        for (FieldNode field : target.kotlin() ? List.<FieldNode>of() : node.fields) {
            if (field.value instanceof String value && value.length() >= SHORTEST_NAMED) {
                constants.putIfAbsent(value, field.name);
            }
        }
        return new Fixture(fields(text, node, target.framework(), classes), constants, text.code());
    }

    Fixture withoutFields() {
        return new Fixture(Map.of(), constants, code);
    }

    /**
     * What its tests mostly call a variable of this class, if that is short for the class's name.
     */
    Optional<String> usualName(String simpleName) {
        return Pattern.compile(
                        "(?m)^\\s*(?:final )?"
                                + Pattern.quote(simpleName)
                                + "(?:<.*>)? ((?!expected|actual|other)[a-z]\\p{Alpha}{2,}) =")
                .matcher(code)
                .results()
                .collect(
                        Collectors.groupingBy(
                                found -> found.group(1), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(
                        each ->
                                each.getValue() > 1
                                        && simpleName.matches(
                                                "(?i).*"
                                                        + String.join(
                                                                ".*", each.getKey().split("", 0))
                                                        + ".*"))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private static boolean cannotChange(FieldNode field, ClassPath classes) {
        String type = Type.getType(field.desc).getInternalName();
        List<ClassNode> family =
                classes.ancestors(type).stream()
                        .flatMap(name -> Stream.ofNullable(classes.find(name)))
                        .toList();
        return Modifier.isFinal(field.access)
                && !family.isEmpty()
                && !Modifier.isAbstract(family.get(0).access)
                && family.stream()
                        .flatMap(each -> each.fields.stream())
                        .allMatch(
                                each ->
                                        Modifier.isStatic(each.access)
                                                || (Modifier.isFinal(each.access)
                                                        && !each.desc.matches(
                                                                "\\[.*|Ljava/(util|io)/(?!Locale|regex).*|.*StringBu.*")));
    }

    private static Map<String, FieldNode> fields(
            ClassText text, ClassNode node, Framework framework, ClassPath classes) {
        String code = text.code();
        // The class's own level, and its set-up methods.
        StringBuilder early = new StringBuilder(" ".repeat(code.length()));
        boolean oneInstance = framework == Framework.TESTNG || code.contains("PER_CLASS");
        int depth = 0;
        int member = text.open() + 1;
        boolean setUp = false;
        for (int at = member; at > 0 && at < text.close(); at++) {
            char c = code.charAt(at);
            if (c == '{' && depth++ == 0) {
                setUp = SET_UP.matcher(code).region(member, at).find();
            } else if (c == '}' && --depth == 0) {
                member = at;
            } else if (depth == 0 ? !oneInstance : setUp) {
                early.setCharAt(at, c);
            }
        }
        Map<String, FieldNode> fields = new HashMap<>();
        for (FieldNode field : node.fields) {
            String name = "(?<![\\w$])" + Pattern.quote(field.name);
            Matcher assigned = Pattern.compile(name + "\\s*=\\s*([^;\\n]*\\))").matcher(early);
            long uses = Pattern.compile(name + "\\s*[.,)=]").matcher(early).results().count();
            if ((!Modifier.isStatic(field.access) || cannotChange(field, classes))
                    && uses == 1
                    && assigned.find()
                    && code.substring(assigned.end()).matches("(?s)(;|\\s*\\R\\s*+[^.]).*")) {
                fields.putIfAbsent(
                        text.source().substring(assigned.start(1), assigned.end(1)), field);
            }
        }
        return fields;
    }
}
