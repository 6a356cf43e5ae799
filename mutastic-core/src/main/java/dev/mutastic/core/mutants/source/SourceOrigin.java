package dev.mutastic.core.mutants.source;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;

/** The tree node that an instruction comes from, and what the instruction does for that node. */
record SourceOrigin(TreePath path, Role role) {
    Tree node() {
        return path.getLeaf();
    }

    boolean sameAs(SourceOrigin other) {
        return node() == other.node() && role == other.role;
    }

    /** One node can have several: {@code if (a.isEmpty())} both calls and jumps. */
    enum Role {
        /** The node's own work: its call, arithmetic, constant, read, return or throw. */
        OPERATION,
        /** The jump on the node's value. */
        JUMP,
        /** The store of an assignment or of a field's initialiser. */
        WRITE,
        /** Code that the compiler adds, and that no text stands for. */
        PLUMBING
    }
}
