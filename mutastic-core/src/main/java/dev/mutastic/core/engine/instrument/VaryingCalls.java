package dev.mutastic.core.engine.instrument;

import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.MethodInsnNode;

/** Knows the calls that give a different answer each run: clocks and sources of randomness. */
final class VaryingCalls {
    private static final Set<String> KNOWN =
            Set.of(
                    "java/lang/System.currentTimeMillis",
                    "java/lang/System.nanoTime",
                    "java/lang/System.identityHashCode",
                    "java/lang/Math.random",
                    "java/lang/StrictMath.random",
                    "java/util/UUID.randomUUID",
                    "java/util/Calendar.getInstance",
                    "java/util/Collections.shuffle",
                    "java/time/InstantSource.instant",
                    "java/time/InstantSource.millis",
                    "java/time/Clock.instant",
                    "java/time/Clock.millis");
    private static final Set<String> FROM_THE_CLOCK =
            Set.of("java/util/Date", "java/util/GregorianCalendar", "org/joda/time/DateTime");

    private VaryingCalls() {}

    /** The call as a person would name it: {@code new Random()}, {@code Instant.now}. */
    static Optional<String> describe(MethodInsnNode call) {
        String type = call.owner.substring(call.owner.lastIndexOf('/') + 1);
        boolean random =
                (type.contains("Random") && !type.contains("RandomAccess"))
                        || type.equals("Faker")
                        || call.owner.startsWith("kotlin/random/");
        if (call.name.equals("<init>")) {
            boolean unseeded =
                    call.desc.equals("()V") && (random || FROM_THE_CLOCK.contains(call.owner));
            return unseeded ? Optional.of("new " + type + "()") : Optional.empty();
        }
        boolean now = call.name.equals("now") && call.owner.contains("time/");
        return random || now || KNOWN.contains(call.owner + "." + call.name)
                ? Optional.of(type + "." + call.name)
                : Optional.empty();
    }

    /** Of a call that varies: whether it reads a clock in the way that a deadline does. */
    static boolean timesSomething(MethodInsnNode call) {
        return Set.of("currentTimeMillis", "nanoTime", "now", "instant", "millis")
                        .contains(call.name)
                || call.owner.equals("java/util/Date");
    }
}
