package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.DataFlow;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Describes a site by what it works on, in words that do not depend on where it stands. This text
 * goes into fingerprints: any change to it changes users' ids.
 */
final class SiteShapes {
    private static final int DEPTH = 5;

    /** Kotlin also has {@code lambda-0}, and escapes both forms in the names of receivers. */
    private static final Pattern NUMBERED = Pattern.compile("(\\$|_u24|(?<=lambda)(-|_u2d))\\d+");

    private SiteShapes() {}

    /** The site's instruction, where its operands come from, and where its result goes. */
    static String of(Site site) {
        StringBuilder shape = new StringBuilder();
        describe(site, DEPTH, shape);
        if (Instructions.returnsValue(site.opcode())) {
            // One "return false" is like another, but for the condition that it stands under.
            Site guard = Guards.ofReturnedConstant(site);
            if (guard != null) {
                describeOperands(guard, DEPTH, shape.append(" if "));
            }
        } else if (!(site.instruction() instanceof IincInsnNode)) {
            shape.append(destination(site));
        }
        return shape.toString();
    }

    /** Where the site's value goes: a field, a variable, or a call and the strings passed to it. */
    static String destination(Site site) {
        DataFlow flow = site.flow();
        for (AbstractInsnNode user : flow.users(site.instruction())) {
            if (user != constructorOf(site)) {
                StringBuilder text = new StringBuilder(" to ").append(head(site.at(user)));
                for (List<AbstractInsnNode> makers : flow.operands(user)) {
                    if (makers.size() == 1
                            && Instructions.constant(makers.get(0)) instanceof String label) {
                        text.append(" '").append(label).append('\'');
                    }
                }
                return text.toString();
            }
        }
        return "";
    }

    /** The instruction alone. Sites of one shape have one head. */
    static String head(Site site) {
        AbstractInsnNode instruction = site.writtenInstruction();
        int opcode = instruction.getOpcode();
        Object constant = Instructions.constant(instruction);
        if (constant != null) {
            return literal(constant);
        } else if (instruction instanceof VarInsnNode variable) {
            return variable(site, variable.var);
        } else if (instruction instanceof IincInsnNode step) {
            return variable(site, step.var) + "+=" + step.incr;
        } else if (instruction instanceof FieldInsnNode field) {
            String owner = opcode <= Opcodes.PUTSTATIC ? unnumbered(field.owner) : "";
            boolean writes = opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD;
            return owner + "." + unnumbered(field.name) + (writes ? "=" : "");
        } else if (instruction instanceof MethodInsnNode call) {
            String owner = opcode == Opcodes.INVOKESTATIC ? unnumbered(call.owner) : "";
            return owner + "::" + unnumbered(call.name);
        } else if (instruction instanceof InvokeDynamicInsnNode call) {
            return dynamic(call);
        } else if (instruction instanceof TypeInsnNode type) {
            return Instructions.name(opcode) + " " + unnumbered(type.desc);
        }
        return Instructions.name(opcode);
    }

    /** The name without the numbers that compilers give to what has no name. */
    static String unnumbered(String name) {
        if (name.indexOf('$') < 0) {
            return name;
        }
        return NUMBERED.matcher(name).replaceAll("\\$");
    }

    private static void describe(Site site, int depth, StringBuilder shape) {
        shape.append(head(site));
        AbstractInsnNode instruction = site.instruction();
        if (instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.NEW) {
            // A numbered class is also passed whatever its body captures.
            AbstractInsnNode constructor = constructorOf(site);
            if (constructor != null && unnumbered(type.desc).equals(type.desc)) {
                describeOperands(site.at(constructor), depth, shape);
            }
        } else if (!(instruction instanceof IincInsnNode
                || isLoad(instruction)
                || Instructions.lambdaBody(instruction) != null)) {
            describeOperands(site, depth, shape);
        }
    }

    private static void describeOperands(Site site, int depth, StringBuilder shape) {
        List<List<AbstractInsnNode>> operands = site.flow().operands(site.instruction());
        if (depth == 0 || operands.isEmpty()) {
            return;
        }
        boolean constructs =
                site.instruction() instanceof MethodInsnNode call && call.name.equals("<init>");
        shape.append('(');
        for (List<AbstractInsnNode> makers :
                operands.subList(constructs ? 1 : 0, operands.size())) {
            for (AbstractInsnNode maker : makers) {
                describe(site.at(maker), depth - 1, shape);
                shape.append('|');
            }
            shape.append(',');
        }
        shape.append(')');
    }

    private static @Nullable AbstractInsnNode constructorOf(Site made) {
        if (made.opcode() == Opcodes.NEW) {
            for (AbstractInsnNode user : made.flow().users(made.instruction())) {
                if (user instanceof MethodInsnNode call && call.name.equals("<init>")) {
                    return user;
                }
            }
        }
        return null;
    }

    /** A parameter goes by position. A lambda's do not: what it captures comes before them. */
    private static String variable(Site site, int slot) {
        MethodNode method = site.method();
        int next = Methods.isStatic(method) ? 0 : 1;
        if (slot < next) {
            return "this";
        }
        if (!Methods.isLambda(method)) {
            Type[] parameters = Type.getArgumentTypes(method.desc);
            for (int i = 0; i < parameters.length; i++) {
                if (slot == next) {
                    return "parameter " + i;
                }
                next += parameters[i].getSize();
            }
        }
        String name = Locals.name(method, slot, site.instruction());
        return name == null ? "local" : "local " + unnumbered(name);
    }

    private static String dynamic(InvokeDynamicInsnNode call) {
        StringBuilder text = new StringBuilder("dynamic ").append(call.name);
        for (Object argument : call.bsmArgs) {
            if (argument instanceof String recipe) {
                text.append(literal(recipe));
            } else if (argument instanceof Handle target && !target.getName().contains("lambda")) {
                text.append("::").append(unnumbered(target.getName()));
            }
        }
        return text.toString();
    }

    /** Floats go by their bits, since JDKs print some of them differently. */
    private static String literal(Object constant) {
        if (constant instanceof String text) {
            return "'" + text + "'";
        } else if (constant instanceof Float || constant instanceof Double) {
            return Double.toHexString(((Number) constant).doubleValue());
        } else if (constant instanceof Type type) {
            return unnumbered(type.getDescriptor());
        }
        return constant instanceof Number ? constant.toString() : "constant";
    }

    private static boolean isLoad(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.ILOAD && instruction.getOpcode() <= Opcodes.ALOAD;
    }
}
