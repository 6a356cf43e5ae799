package dev.mutastic.core.mutants.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.Set;

/** A Java file's text with its syntax tree. The tree is parsed only, so it knows no types. */
record JavaFile(SourceText text, CompilationUnitTree unit, SourcePositions positions) {
    int start(Tree node) {
        return (int) positions.getStartPosition(unit, node);
    }

    /** Negative for a node that the parser made up. */
    int end(Tree node) {
        return (int) positions.getEndPosition(unit, node);
    }

    String textOf(Tree node) {
        return text.content().substring(start(node), end(node));
    }

    String gapBefore(Tree node) {
        return text.gapBefore(start(node));
    }

    /** A name like the wanted one that neither the file's code nor the others have. */
    String freeName(String wanted, Set<String> others) {
        String name = wanted;
        for (int number = 2; others.contains(name) || !text.words().lack(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    boolean imports(String className) {
        return unit.getImports().stream()
                .anyMatch(each -> each.getQualifiedIdentifier().toString().equals(className));
    }

    Lines linesOf(Tree node) {
        return new Lines(text.line(start(node)), text.line(Math.max(start(node), end(node) - 1)));
    }

    /** A range of lines, with both ends in it. */
    record Lines(int first, int last) {
        boolean contain(int line) {
            return first <= line && line <= last;
        }
    }
}
