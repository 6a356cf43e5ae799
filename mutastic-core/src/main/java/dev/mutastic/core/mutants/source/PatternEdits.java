package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Changes to {@code x instanceof T name} that send a value of another type on to the cast. No
 * pattern can do that, so the edit writes the test and the cast apart.
 */
final class PatternEdits {
    private final CompiledSource compiled;
    private final JavaFile file;
    private final InstanceOfTree test;
    private final String type;
    private final String name;
    private final boolean repeatable;
    private final String value;
    private final List<Edit> edits = new ArrayList<>();

    private PatternEdits(CompiledSource compiled, InstanceOfTree test, VariableTree variable) {
        this.compiled = compiled;
        this.file = compiled.file();
        this.test = test;
        this.type = file.textOf(variable.getType());
        this.name = variable.getName().toString();
        this.repeatable = isRepeatable();
        this.value =
                repeatable ? file.textOf(test.getExpression()) : file.freeName("tested", Set.of());
    }

    /**
     * Null for a record pattern.
     *
     * @param always whether every value goes to the cast, or only those that should not
     */
    static @Nullable Edit of(CompiledSource compiled, boolean always) {
        InstanceOfTree test = (InstanceOfTree) compiled.path().getLeaf();
        return test.getPattern() instanceof BindingPatternTree binding
                        && binding.getVariable().getName().length() > 0
                ? new PatternEdits(compiled, test, binding.getVariable()).write(always)
                : null;
    }

    private @Nullable Edit write(boolean always) {
        TreePath holder = Syntax.holderOf(compiled.path());
        boolean first = !repeatable && Hoisting.comesFirst(compiled.path());
        if (!repeatable && !Hoisting.takesStatementBefore(holder)) {
            return null;
        }
        String operand = file.textOf(test.getExpression());
        String tested = repeatable || first ? value : "(" + value + " = " + operand + ")";
        PatternScope scope = PatternScope.of(compiled.path());
        replaceTest(tested + " instanceof " + type, always, castsAtOnce(scope));
        scope.expressions().forEach(this::castUses);
        declare(scope);
        String words = Edit.quote(file.textOf(test)) + (always ? " is always true" : " is negated");
        Edit edit = Edit.together(file, edits, words);
        if (!repeatable) {
            String declaration = first ? "var " + value + " = " + operand : "Object " + value;
            boolean returns = compiled.returnType().getSort() != Type.VOID;
            edit = Statements.withBefore(file, holder, declaration + ";", edit, returns);
        }
        return edit.onLine(compiled.site().line());
    }

    private void replaceTest(String plain, boolean always, boolean castsAtOnce) {
        TreePath clause = compiled.path();
        if (!always && castsAtOnce) {
            edits.add(ConditionEdits.negated(file, clause, plain));
            return;
        }
        String changed = always ? plain + " || true" : "!(" + plain + ")";
        String code =
                castsAtOnce
                        ? Precedence.OR.fit(changed, clause)
                        : Precedence.AND.fit(
                                (always ? "(" + changed + ")" : changed)
                                        + " && (%s == null || true)".formatted(cast()),
                                clause);
        edits.add(Edit.replacing(file, test, code));
    }

    /** Whether the next thing evaluated casts the value, as the mutant does straight away. */
    private boolean castsAtOnce(PatternScope scope) {
        if (scope.expressions().isEmpty()) {
            return scope.branch() != null || scope.leaves() != null;
        }
        return usesIn(scope.expressions().get(0)).stream()
                .anyMatch(use -> Hoisting.isSureWithin(use, scope.expressions().get(0).getLeaf()));
    }

    private void castUses(TreePath expression) {
        for (TreePath use : usesIn(expression)) {
            edits.add(Edit.replacing(file, use.getLeaf(), Precedence.PREFIX.fit(cast(), use)));
        }
    }

    private void declare(PatternScope scope) {
        String declaration = type + " " + name + " = " + cast() + ";";
        StatementTree branch = scope.branch();
        if (branch != null
                && !scope.expressions().isEmpty()
                && usesIn(Syntax.child(compiled.path(), branch)).isEmpty()) {
            branch = null;
        }
        if (branch instanceof BlockTree block) {
            List<? extends StatementTree> all = block.getStatements();
            String gap = all.isEmpty() ? " " : file.gapBefore(all.get(0));
            int at = all.isEmpty() ? file.start(block) + 1 : file.start(all.get(0));
            insert(at, all.isEmpty() ? gap + declaration + gap : declaration + gap);
        } else if (branch != null) {
            insert(file.start(branch), "{ " + declaration + " ");
            insert(file.end(branch), " }");
        }
        if (scope.leaves() != null) {
            insert(file.end(scope.leaves()), file.gapBefore(scope.leaves()) + declaration);
        }
    }

    private void insert(int offset, String code) {
        edits.add(new Edit(offset, offset, code, ""));
    }

    private String cast() {
        return "(" + type + ") " + value;
    }

    private boolean isRepeatable() {
        return test.getExpression() instanceof IdentifierTree variable
                && compiled.isOutOfReach(variable.getName().toString());
    }

    private List<TreePath> usesIn(TreePath expression) {
        return Syntax.within(expression).stream()
                .filter(
                        at ->
                                at.getLeaf() instanceof IdentifierTree use
                                        && use.getName().contentEquals(name)
                                        && !Syntax.namesMethod(at))
                .toList();
    }
}
