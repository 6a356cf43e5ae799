package dev.mutastic.core.mutants.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;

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
