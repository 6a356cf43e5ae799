package dev.mutastic.core.incremental.impact;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;

/** Notes the classes that some code names, also in strings, as for {@code Class.forName}. */
class Mentions extends Remapper {
    private static final Pattern NAME = Pattern.compile("(\\w+(?:[.$]\\w+){1,30})(?:#.*)?");

    /** Users of these read class files, start JVMs, or get what JUnit kept from earlier tests. */
    private static final Pattern SEES_ALL =
            Pattern.compile(
                    "java/lang/ProcessBuilder|javax/tools/.*|(com/tngtech/archunit|io/github/classgraph"
                            + "|org/reflections|org/objectweb/asm|com/lemonappdev/konsist)/.*"
                            + "|com/google/common/reflect/ClassPath"
                            + "|org/junit/jupiter/api/extension/ExtensionContext\\$Store");

    private final Set<String> types = new HashSet<>();

    Mentions() {
        super(Opcodes.ASM9);
    }

    @Override
    public String map(String internalName) {
        types.add(internalName);
        return internalName;
    }

    @Override
    public Object mapValue(Object value) {
        if (value instanceof String text && text.indexOf('.') > 0) {
            Matcher name = NAME.matcher(text);
            if (name.matches()) {
                types.add(name.group(1));
            }
        }
        return super.mapValue(value);
    }

    /** Without the JDK's. */
    Set<ProjectPart> classes() {
        Set<ProjectPart> names = new HashSet<>();
        for (String type : types) {
            if (SEES_ALL.matcher(type).matches()) {
                names.add(ProjectPart.Wildcard.ALL_CODE);
            } else if (!type.startsWith("java/")) {
                names.add(new ProjectPart.Declarations(type.replace('/', '.')));
            }
        }
        return names;
    }
}
