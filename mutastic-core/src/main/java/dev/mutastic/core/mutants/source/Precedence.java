package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;

/** How tightly Java's expressions bind, so that an edit has just the parentheses that it needs. */
enum Precedence {
    ASSIGNMENT,
    CHOICE,
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    ORDER,
    SHIFT,
    SUM,
    PRODUCT,
    PREFIX,
    PRIMARY;

    static Precedence of(Tree node) {
        if (node instanceof AssignmentTree || node instanceof CompoundAssignmentTree) {
            return ASSIGNMENT;
        }
        String arithmetic = node instanceof BinaryTree ? Symbols.ofArithmetic(node) : null;
        if (arithmetic != null) {
            return ofArithmetic(arithmetic);
        }
        return switch (node.getKind()) {
            case LAMBDA_EXPRESSION -> ASSIGNMENT;
            case CONDITIONAL_EXPRESSION -> CHOICE;
            case CONDITIONAL_OR -> OR;
            case CONDITIONAL_AND -> AND;
            case EQUAL_TO, NOT_EQUAL_TO -> EQUALITY;
            case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL, INSTANCE_OF -> ORDER;
            case TYPE_CAST, SWITCH_EXPRESSION -> PREFIX;
            default -> node instanceof UnaryTree ? PREFIX : PRIMARY;
        };
    }

    static Precedence ofArithmetic(String symbol) {
        return switch (symbol) {
            case "|" -> BIT_OR;
            case "^" -> BIT_XOR;
            case "&" -> BIT_AND;
            case "+", "-" -> SUM;
            case "*", "/", "%" -> PRODUCT;
            default -> SHIFT;
        };
    }

    /** The loosest expression that can stand in a node's place without parentheses. */
    static Precedence neededAt(TreePath place) {
        Tree node = place.getLeaf();
        Tree parent = place.getParentPath().getLeaf();
        if (parent instanceof BinaryTree binary) {
            return binary.getLeftOperand() == node ? of(parent) : of(parent).onTheRight();
        } else if (parent instanceof ConditionalExpressionTree choice) {
            return choice.getCondition() == node ? OR : CHOICE;
        } else if (parent instanceof ArrayAccessTree element) {
            return element.getExpression() == node ? PRIMARY : ASSIGNMENT;
        } else if (parent instanceof NewClassTree creation) {
            return creation.getEnclosingExpression() == node ? PRIMARY : ASSIGNMENT;
        }
        return switch (parent.getKind()) {
            case MEMBER_SELECT, MEMBER_REFERENCE -> PRIMARY;
            case TYPE_CAST -> PREFIX;
            case INSTANCE_OF -> ORDER;
            default -> parent instanceof UnaryTree ? PREFIX : ASSIGNMENT;
        };
    }

    /** What the right operand of such an operator needs. Logic is the same however it groups. */
    Precedence onTheRight() {
        return this == OR || this == AND ? this : values()[ordinal() + 1];
    }

    /** Code that binds like this, fit for a place that needs {@code needed}. */
    String fit(String code, Precedence needed) {
        return compareTo(needed) < 0 ? "(" + code + ")" : code;
    }

    /** Code that binds like this, fit for a node's place. */
    String fit(String code, TreePath place) {
        return fit(code, neededAt(place));
    }

    /** The node's text, fit to be an operand of an operator that binds like this. */
    String operand(JavaFile file, Tree node) {
        return of(node).fit(file.textOf(node), this);
    }
}
