package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import dev.mutastic.core.mutants.source.InstructionTrait.Kind;
import dev.mutastic.core.mutants.source.SourceOrigin.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the instructions that javac emits for expressions, in its order. */
abstract class ExpressionEmitter extends TreeScanner<@Nullable Void, TreePath> {
    private final JavaFile file;
    private final Constants constants;
    private final List<Emission> emissions = new ArrayList<>();
    private JavaFile.Lines lines = new JavaFile.Lines(0, 0);

    ExpressionEmitter(JavaFile file, Constants constants) {
        this.file = file;
        this.constants = constants;
    }

    final List<Emission> emissions() {
        return emissions;
    }

    /** Takes the path of the node's parent, and gives each visit method the node's own. */
    @Override
    public final @Nullable Void scan(@Nullable Tree node, TreePath parent) {
        if (node == null
                || (constants.include(node) && Syntax.isCaseLabel(node, parent.getLeaf()))) {
            return null;
        }
        TreePath path = Syntax.child(parent, node);
        if (!(node instanceof LiteralTree) && constants.include(node)) {
            if (constants.isPushed(node, parent.getLeaf())) {
                emit(path, Role.OPERATION, InstructionTrait.of(Kind.ANY_CONSTANT));
            }
        } else if (node instanceof StatementTree) {
            within(node, () -> node.accept(this, path));
        } else {
            node.accept(this, path);
        }
        return null;
    }

    /** Expects the instructions of {@code body} on the lines of {@code node}. */
    final void within(Tree node, Runnable body) {
        JavaFile.Lines outer = lines;
        lines = file.linesOf(node);
        body.run();
        lines = outer;
    }

    final void emit(TreePath path, Role role, InstructionTrait... traits) {
        emissions.add(new Emission(new SourceOrigin(path, role), List.of(traits), lines));
    }

    /** An expression that is jumped on: each clause gets one jump, and a {@code !} gets none. */
    final void condition(@Nullable ExpressionTree node, TreePath parent) {
        if (node == null || constants.include(node)) {
            return;
        }
        TreePath path = Syntax.child(parent, node);
        if (node instanceof ParenthesizedTree parentheses) {
            condition(parentheses.getExpression(), path);
        } else if (node instanceof ConditionalExpressionTree choice) {
            condition(choice.getCondition(), path);
            condition(choice.getTrueExpression(), path);
            condition(choice.getFalseExpression(), path);
        } else if (node instanceof SwitchExpressionTree choice) {
            scan(choice.getExpression(), path);
            emit(path, Role.OPERATION, InstructionTrait.of(Kind.SWITCH));
            for (CaseTree arm : choice.getCases()) {
                if (arm.getBody() instanceof ExpressionTree value
                        && !file.text()
                                .content()
                                .substring(file.start(arm), file.start(value))
                                .contains(" when ")) {
                    condition(value, Syntax.child(path, arm));
                } else {
                    scan(arm, path);
                }
            }
        } else {
            scan(node, parent);
            if (!jumpsByItself(node)) {
                emit(path, Role.JUMP, InstructionTrait.of(Kind.TEST));
            }
        }
    }

    private static boolean jumpsByItself(Tree node) {
        return switch (node.getKind()) {
            case CONDITIONAL_AND, CONDITIONAL_OR, LOGICAL_COMPLEMENT -> true;
            default -> Symbols.ofComparison(node) != null;
        };
    }

    @Override
    public @Nullable Void visitBinary(BinaryTree node, TreePath path) {
        String comparison = Symbols.ofComparison(node);
        String arithmetic = Symbols.ofArithmetic(node);
        if (comparison == null && arithmetic == null) {
            condition(node.getLeftOperand(), path);
            condition(node.getRightOperand(), path);
            return null;
        }
        super.visitBinary(node, path);
        if (comparison != null) {
            boolean listed = Set.of("==", "<", ">").contains(comparison);
            emit(
                    path,
                    Role.JUMP,
                    new InstructionTrait(
                            Kind.COMPARISON, listed ? comparison : Symbols.opposite(comparison)));
        } else {
            arithmetic(path, Syntax.isText(node), false);
        }
        return null;
    }

    @Override
    public @Nullable Void visitUnary(UnaryTree node, TreePath path) {
        if (node.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            condition(node.getExpression(), path);
            return null;
        }
        super.visitUnary(node, path);
        if (node.getKind() == Tree.Kind.UNARY_MINUS) {
            emit(path, Role.OPERATION, InstructionTrait.of(Kind.NEGATION));
        } else if (Syntax.isStep(node)) {
            arithmetic(path, false, isPlainName(node.getExpression()));
            write(node.getExpression(), path);
        } else {
            arithmetic(path, false, false);
        }
        return null;
    }

    @Override
    public @Nullable Void visitCompoundAssignment(CompoundAssignmentTree node, TreePath path) {
        super.visitCompoundAssignment(node, path);
        boolean adds = node.getKind() == Tree.Kind.PLUS_ASSIGNMENT;
        boolean inPlace =
                (adds || node.getKind() == Tree.Kind.MINUS_ASSIGNMENT)
                        && isPlainName(node.getVariable())
                        && constants.include(node.getExpression());
        arithmetic(path, adds && Syntax.isText(node.getExpression()), inPlace);
        write(node.getVariable(), path);
        return null;
    }

    private static boolean isPlainName(ExpressionTree variable) {
        return Syntax.withoutParentheses(variable) instanceof IdentifierTree;
    }

    private static boolean isOuterSum(Tree node) {
        return node.getKind() == Tree.Kind.PLUS
                && Syntax.withoutParentheses(((BinaryTree) node).getRightOperand()).getKind()
                        == Tree.Kind.PLUS;
    }

    private void arithmetic(TreePath path, boolean text, boolean inPlace) {
        Tree node = path.getLeaf();
        String symbol = Symbols.ofArithmetic(node);
        List<InstructionTrait> traits = new ArrayList<>();
        if (symbol != null && !text) {
            traits.add(
                    isOuterSum(node)
                            ? InstructionTrait.of(Kind.OUTER_SUM)
                            : new InstructionTrait(Kind.ARITHMETIC, symbol));
            if (inPlace) {
                traits.add(InstructionTrait.of(Kind.INCREMENT));
            }
        }
        if (node.getKind() == Tree.Kind.PLUS || node.getKind() == Tree.Kind.PLUS_ASSIGNMENT) {
            traits.add(InstructionTrait.of(Kind.CONCATENATION));
        }
        if (!traits.isEmpty()) {
            emit(path, Role.OPERATION, traits.toArray(InstructionTrait[]::new));
        }
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree node, TreePath path) {
        if (node.getVariable() instanceof MemberSelectTree field) {
            scan(field.getExpression(), Syntax.child(path, field));
        } else if (!isPlainName(node.getVariable())) {
            scan(node.getVariable(), path);
        }
        scan(node.getExpression(), path);
        write(node.getVariable(), path);
        return null;
    }

    private void write(ExpressionTree variable, TreePath assignment) {
        emit(assignment, Role.WRITE, new InstructionTrait(Kind.WRITE, Syntax.lastName(variable)));
    }

    @Override
    public @Nullable Void visitConditionalExpression(
            ConditionalExpressionTree node, TreePath path) {
        condition(node.getCondition(), path);
        scan(node.getTrueExpression(), path);
        return scan(node.getFalseExpression(), path);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree node, TreePath path) {
        if (node.getMethodSelect() instanceof MemberSelectTree select) {
            scan(select.getExpression(), Syntax.child(path, select));
        }
        scan(node.getArguments(), path);
        String name = Syntax.lastName(node.getMethodSelect());
        InstructionTrait call =
                new InstructionTrait(
                        Kind.CALL, name.equals("this") || name.equals("super") ? "<init>" : name);
        Tree parent = path.getParentPath().getLeaf();
        if (parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree) {
            emit(path, Role.OPERATION, call, InstructionTrait.of(Kind.ACCESSOR_CALL));
        } else {
            emit(path, Role.OPERATION, call);
        }
        return null;
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree node, TreePath path) {
        if (path.getParentPath().getParentPath().getLeaf().getKind() == Tree.Kind.ENUM
                && !file.text().content().startsWith("new", file.start(node))) {
            // An enum's constant is made with its name and its ordinal first.
            emit(path, Role.PLUMBING, InstructionTrait.of(Kind.ANY_CONSTANT));
            emit(path, Role.PLUMBING, InstructionTrait.of(Kind.ANY_CONSTANT));
        }
        scan(node.getEnclosingExpression(), path);
        scan(node.getArguments(), path);
        emit(path, Role.OPERATION, new InstructionTrait(Kind.CALL, "<init>"));
        return null;
    }

    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree node, TreePath path) {
        emit(path, Role.OPERATION, InstructionTrait.of(Kind.LAMBDA));
        return null;
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree node, TreePath path) {
        scan(node.getQualifierExpression(), path);
        emit(path, Role.OPERATION, InstructionTrait.of(Kind.LAMBDA));
        return null;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree node, TreePath path) {
        emit(path, Role.OPERATION, new InstructionTrait(Kind.READ, node.getName().toString()));
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree node, TreePath path) {
        scan(node.getExpression(), path);
        emit(
                path,
                Role.OPERATION,
                new InstructionTrait(Kind.READ, node.getIdentifier().toString()));
        return null;
    }

    @Override
    public @Nullable Void visitLiteral(LiteralTree node, TreePath path) {
        Object value = node.getValue();
        if (value instanceof Character character) {
            value = (int) character;
        } else if (value instanceof Boolean truth) {
            value = truth ? 1 : 0;
        }
        emit(path, Role.OPERATION, InstructionTrait.ofConstant(value));
        return null;
    }
}
