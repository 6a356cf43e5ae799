package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the closing of an input that the method has opened itself, and the conditions that guard
 * nothing else. No test holds that stream, and try-with-resources writes the same code unasked.
 */
final class OwnInputRule extends PatternRule {
    private static final Set<String> OPENS =
            Set.of(
                    "java/io/FileInputStream",
                    "java/io/StringReader",
                    "java/io/CharArrayReader",
                    "java/io/ByteArrayInputStream",
                    "java/io/FileReader",
                    "java/util/zip/ZipFile",
                    "java/util/jar/JarFile");

    private static final Set<String> WRAPS =
            Set.of(
                    "java/io/BufferedInputStream",
                    "java/io/BufferedReader",
                    "java/io/DataInputStream",
                    "java/io/InputStreamReader",
                    "java/io/LineNumberReader",
                    "java/io/ObjectInputStream",
                    "java/io/PushbackInputStream",
                    "java/io/PushbackReader",
                    "java/util/Scanner",
                    "java/util/zip/GZIPInputStream",
                    "java/util/zip/ZipInputStream");

    private static final Set<String> OPENERS =
            Set.of(
                    "getResourceAsStream",
                    "getSystemResourceAsStream",
                    "openStream",
                    "newInputStream",
                    "newBufferedReader");

    OwnInputRule() {
        super(SkipKind.ARID, "closing of an input that only this method has");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        return Feeders.of(
                site,
                Feeders.calls(
                        site,
                        call ->
                                closes(call)
                                        && site.flow()
                                                .alwaysTakes(
                                                        call, maker -> isOpened(site.at(maker)))),
                at -> false);
    }

    private static boolean closes(MethodInsnNode call) {
        return call.name.equals("close")
                ? call.desc.equals("()V") && call.owner.startsWith("java/")
                : call.name.equals("closeQuietly")
                        && call.getOpcode() == Opcodes.INVOKESTATIC
                        && call.desc.endsWith(";)V")
                        && Type.getArgumentCount(call.desc) == 1;
    }

    private static boolean isOpened(Site maker) {
        AbstractInsnNode at = maker.instruction();
        if (at instanceof MethodInsnNode call) {
            return OPENERS.contains(call.name)
                    && call.owner.startsWith("java/")
                    && !call.owner.endsWith("/Channels");
        } else if (at instanceof TypeInsnNode made && at.getOpcode() == Opcodes.NEW) {
            return OPENS.contains(made.desc) || (WRAPS.contains(made.desc) && wrapsOpened(maker));
        }
        return at.getOpcode() == Opcodes.ACONST_NULL;
    }

    /** What it wraps must have been made above it, which a loop of wrappers was not. */
    private static boolean wrapsOpened(Site made) {
        for (AbstractInsnNode user : made.flow().users(made.instruction())) {
            if (user instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && made.at(call).operand(0) == made.instruction()) {
                AbstractInsnNode inner = made.at(call).operand(1);
                return inner instanceof VarInsnNode
                        ? made.flow()
                                .alwaysTakes(
                                        inner,
                                        source ->
                                                made.at(source).index() < made.index()
                                                        && isOpened(made.at(source)))
                        : inner != null && isOpened(made.at(inner));
            }
        }
        return false;
    }
}
