package dev.mutastic.core.mutants.operator.library;

import java.util.regex.Pattern;

/** The families of JDK types that a call can be on. */
final class Owners {
    private static final Pattern COLLECTIONS =
            Pattern.compile(
                    "java/util/(concurrent/)?\\w*(Collection|List|Set|Map|Queue|Deque|Vector|Stack|Hashtable)");

    private Owners() {}

    static boolean isStream(LibraryCall call) {
        return call.owner().startsWith("java/util/stream/") && call.owner().endsWith("Stream");
    }

    /** Maps count too. */
    static boolean isCollection(LibraryCall call) {
        return call.owner().startsWith("java/util/") && COLLECTIONS.matcher(call.owner()).matches();
    }

    static boolean isString(LibraryCall call) {
        return call.isOn("java/lang/String");
    }

    static boolean isMath(LibraryCall call) {
        return call.isOn("java/lang/Math", "java/lang/StrictMath");
    }

    static boolean isBigNumber(LibraryCall call) {
        return call.isOn("java/math/BigDecimal", "java/math/BigInteger");
    }

    static boolean isTime(LibraryCall call) {
        return call.owner().startsWith("java/time/");
    }
}
