package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells which expressions javac works out itself, leaving no instruction for their operators.
 *
 * <p>Without types, a name is taken for a constant unless the file declares a variable of that name
 * or the class reads a field of that name: javac never reads a constant's field.
 */
final class Constants {
    /** Each unseen value may pair with every other, which for a long table is too many pairs. */
    private static final int LONGEST_TABLE = 50;

    private final Set<String> declared = new HashSet<>();
    private final Set<String> variables = new HashSet<>(Set.of("this", "super", "length", "class"));
    private final Map<Tree, Boolean> known = new IdentityHashMap<>();
    private boolean usesAccessors;

    Constants(List<TreePath> declarations, ClassNode compiled) {
        for (MethodNode method : compiled.methods) {
            for (AbstractInsnNode node : method.instructions) {
                if (node instanceof FieldInsnNode field) {
                    variables.add(
                            field.name.startsWith("val$") ? field.name.substring(4) : field.name);
                } else if (node instanceof MethodInsnNode call && call.name.startsWith("access$")) {
                    usesAccessors = true;
                }
            }
        }
        // One variable found can unmask others: in `final int half = size / 2`, all depends on
        // size.
        int before;
        do {
            before = variables.size();
            for (TreePath declaration : declarations) {
                VariableTree variable = (VariableTree) declaration.getLeaf();
                declared.add(variable.getName().toString());
                if (!declaresConstant(variable, declaration.getParentPath().getLeaf())) {
                    variables.add(variable.getName().toString());
                }
            }
            known.clear();
        } while (variables.size() > before);
    }

    private boolean declaresConstant(VariableTree variable, Tree parent) {
        boolean fixed =
                variable.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.FINAL)
                        || parent.getKind() == Tree.Kind.INTERFACE
                        || parent.getKind() == Tree.Kind.ANNOTATION_TYPE;
        Tree type = variable.getType();
        boolean simple =
                type == null
                        || type.getKind() == Tree.Kind.PRIMITIVE_TYPE
                        || (type instanceof ExpressionTree name
                                && Syntax.lastName(name).equals("String"));
        ExpressionTree value = variable.getInitializer();
        return fixed && simple && value != null && include(value);
    }

    boolean include(Tree node) {
        Boolean constant = known.get(node);
        if (constant == null) {
            constant = decide(node);
            known.put(node, constant);
        }
        return constant;
    }

    /** Whether a constant is a value, and not a type or a package, which look like constants. */
    boolean isPushed(Tree constant, Tree parent) {
        if (parent instanceof NewArrayTree table
                && table.getInitializers() != null
                && table.getInitializers().size() > LONGEST_TABLE) {
            return false;
        }
        String name = constant instanceof ExpressionTree value ? Syntax.lastName(value) : "";
        return name.isEmpty()
                || takesOnlyValues(parent)
                || declared.contains(name)
                || (name.length() > 1 && name.equals(name.toUpperCase(Locale.ROOT)));
    }

    private static boolean takesOnlyValues(Tree parent) {
        return parent instanceof BinaryTree
                || parent instanceof MethodInvocationTree
                || parent instanceof NewClassTree
                || parent instanceof ConditionalExpressionTree
                || parent instanceof AssignmentTree
                || parent instanceof VariableTree;
    }

    private boolean decide(Tree node) {
        if (node instanceof LiteralTree) {
            return node.getKind() != Tree.Kind.NULL_LITERAL;
        } else if (node instanceof IdentifierTree name) {
            return isConstantName(name.getName().toString());
        } else if (node instanceof MemberSelectTree select) {
            return isConstantName(select.getIdentifier().toString());
        } else if (node instanceof ParenthesizedTree parentheses) {
            return include(parentheses.getExpression());
        } else if (node instanceof TypeCastTree cast) {
            return include(cast.getExpression());
        } else if (node instanceof UnaryTree unary) {
            return !Syntax.isStep(unary) && include(unary.getExpression());
        } else if (node instanceof BinaryTree binary) {
            return include(binary.getRightOperand()) && include(binary.getLeftOperand());
        }
        return node instanceof ConditionalExpressionTree choice
                && include(choice.getCondition())
                && include(choice.getTrueExpression())
                && include(choice.getFalseExpression());
    }

    private boolean isConstantName(String name) {
        // An accessor hides which field it reads, so then only the naming convention is left.
        return !variables.contains(name)
                && (!usesAccessors || name.equals(name.toUpperCase(Locale.ROOT)));
    }
}
