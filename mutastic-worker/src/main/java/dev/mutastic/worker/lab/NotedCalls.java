package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Noting;
import dev.mutastic.worker.protocol.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes down the calls of one method, just as the test that is written for a script will. */
public final class NotedCalls {
    /** A longer list is nothing that a person would assert. */
    private static final int MOST = 6;

    private static final List<Term> NOTES = new ArrayList<>();
    private static @Nullable Noting noting;

    private NotedCalls() {}

    /** From now on; null for none. */
    static synchronized void follow(@Nullable Noting wanted) {
        noting = wanted;
    }

    /** What is followed, if it is followed in objects of this type. */
    static synchronized @Nullable Noting in(String type) {
        return noting != null && noting.holder.equals(type) ? noting : null;
    }

    static synchronized boolean areFollowed() {
        return noting != null;
    }

    /** The method is called with these arguments. */
    public static synchronized void note(@Nullable Object[] arguments) {
        if (noting != null && NOTES.size() <= MOST) {
            StringBuilder note = new StringBuilder(noting.name);
            for (int place : noting.shown) {
                note.append(' ').append(arguments[place]);
            }
            NOTES.add(Term.literal(note.toString()));
        }
    }

    /** The list of the calls since this was last asked, as if a step had returned it. */
    static synchronized Ending take() {
        Ending ending = Ending.of(Ending.Kind.COMPLETED);
        if (NOTES.size() <= MOST) {
            ending.kind = Ending.Kind.RETURNED;
            ending.value = Term.of(Term.Kind.LIST, "");
            ending.value.elements.addAll(NOTES);
        }
        NOTES.clear();
        return ending;
    }
}
