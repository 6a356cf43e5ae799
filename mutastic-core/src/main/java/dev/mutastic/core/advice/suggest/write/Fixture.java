package dev.mutastic.core.advice.suggest.write;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Finds the fields that a test class fills anew for each test, and does nothing more with. */
final class Fixture {
    private static final Pattern SET_UP =
            Pattern.compile("@Before(Each|Method)?\\b|\\b(void|fun)\\s+setUp\\b");

    private Fixture() {}

    /** Each field, by the source of its value. */
    static Map<String, FieldNode> of(ClassText text, ClassNode node, Framework framework) {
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
            if (!Modifier.isStatic(field.access)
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
