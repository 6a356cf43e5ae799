package dev.mutastic.worker.trace;

import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.protocol.TestTrace;
import dev.mutastic.worker.protocol.TestTrace.Kind;
import java.util.ConcurrentModificationException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What traced classes call. Primitives come boxed, and a static field's owner is null. */
public final class Tracing {
    /** The flags of a call from test code. The lowest two bits say how strictly it is checked. */
    public static final int CHECK = 3;

    public static final int ASSERTS = 4;
    public static final int ESCAPES = 8;

    /** The flags of a call from main code. */
    public static final int UPDATES = 1;

    public static final int VOID = 2;
    public static final int CLEARS = 4;

    private static @Nullable TestFollower follower;
    private static boolean withInitialisers;

    private Tracing() {}

    public static synchronized void start(Set<String> mainClasses, boolean initialisers) {
        follower = new TestFollower(mainClasses);
        withInitialisers = initialisers;
    }

    public static synchronized TestTrace stop(long knownHash) {
        TestFollower done = follower;
        follower = null;
        return done == null ? new TestTrace() : done.close(knownHash);
    }

    public static void wrote(@Nullable Object owner, @Nullable Object value, int field, int site) {
        tell(to -> to.wrote(owner, value, field, site));
    }

    public static void read(@Nullable Object owner, @Nullable Object value, int field, int site) {
        tell(to -> to.read(owner, value, field, site));
    }

    public static void stored(Object array, int index, @Nullable Object value, int site) {
        tell(to -> to.stored(array, index, value, site));
    }

    public static void loaded(@Nullable Object value, int site) {
        tell(to -> to.log.add(Kind.READ, site, value, 0));
    }

    public static void branched(int site) {
        tell(to -> to.log.add(Kind.BRANCH, site, null, 0));
    }

    public static void returning(@Nullable Object value, int site) {
        tell(to -> to.log.add(Kind.RETURN, site, value, 0));
    }

    public static void throwing(@Nullable Throwable thrown, int site) {
        if (thrown != null) {
            tell(to -> to.throwing(thrown, site));
        }
    }

    public static void calling(
            @Nullable Object receiver, @Nullable Object[] arguments, int site, int flags) {
        if (receiver != null) {
            tell(to -> to.calling(receiver, arguments, site, flags));
        }
    }

    public static void enter(
            @Nullable Object receiver, @Nullable Object[] arguments, int site, int flags) {
        tell(to -> to.enter(receiver, arguments, site, flags));
    }

    public static void leave(@Nullable Object result, int site) {
        tell(to -> to.leave(result, site));
    }

    public static void caught(Throwable thrown) {
        tell(to -> to.caught(thrown));
    }

    /** On warm classes initialisers are left out, as only the first test would show them. */
    private static synchronized void tell(Consumer<TestFollower> event) {
        if (follower != null && (withInitialisers || !Statics.initialising())) {
            try {
                event.accept(follower);
            } catch (ConcurrentModificationException changedByAnotherThread) {
                // The event is lost, and such a trace will not repeat anyway.
            }
        }
    }
}
