package dev.mutastic.worker.trace;

import java.util.regex.Pattern;

/** What tracing knows of a class, worked out once. */
final class TracedClasses {
    /** The end of a generated class's name, which changes from one class loader to the next. */
    private static final Pattern GENERATED =
            Pattern.compile("(\\$\\$|\\$MockitoMock|\\$ByteBuddy|/).*");

    /** Immutable, and printed from the JDK's own data alone. */
    private static final Pattern PRINTABLE =
            Pattern.compile(
                    "java\\.(lang\\.(Boolean|Byte|Short|Integer|Long|Float|Double)"
                            + "|math\\.Big(Decimal|Integer)|io\\.File|net\\.URI"
                            + "|time\\.(Local\\w+|Instant|Duration|Period|Year\\w*|Zone\\w+|Offset\\w+)"
                            + "|util\\.(Locale|UUID|Currency|regex\\.Pattern|Optional(Int|Long|Double)"
                            + "|concurrent\\.atomic\\.Atomic(Integer|Long|Boolean)))");

    /** Views, wrappers and TreeSet, which may be one, can hand a walk on to the user's code. */
    private static final Pattern ORDERED =
            Pattern.compile(
                    "java\\.util\\.(ArrayList|LinkedList|ArrayDeque|Vector|Stack|LinkedHash(Set|Map)"
                            + "|TreeMap|EnumMap|RegularEnumSet|Arrays\\$ArrayList"
                            + "|Collections\\$(Empty|Singleton)(List|Set|Map)"
                            + "|ImmutableCollections\\$List\\w+|concurrent\\.CopyOnWriteArrayList)");

    private static final Pattern UNORDERED =
            Pattern.compile(
                    "java\\.util\\.(Hash(Set|Map|table)|Properties|IdentityHashMap|PriorityQueue"
                            + "|ImmutableCollections\\$(Set|Map)\\w+|concurrent\\.ConcurrentHashMap)");

    private static final ClassValue<TracedClasses> KNOWN =
            new ClassValue<TracedClasses>() {
                @Override
                protected TracedClasses computeValue(Class<?> type) {
                    return new TracedClasses(type);
                }
            };

    final String name;
    final String simpleName;
    final boolean printable;
    final boolean walkable;
    final boolean unordered;
    final boolean mock;

    /** Whether it is an exception that does not work out its own message. */
    final boolean plainMessage;

    /** Whether its place in a hash table is chance. */
    final boolean hashedByIdentity;

    private TracedClasses(Class<?> type) {
        String whole = type.getName();
        boolean proxy = java.lang.reflect.Proxy.class.isAssignableFrom(type);
        name = proxy ? "Proxy" : GENERATED.matcher(whole).replaceFirst("");
        simpleName =
                whole.contains("$$Lambda")
                        ? "lambda"
                        : type.isArray() ? "array" : withoutOwners(name, type);
        printable = PRINTABLE.matcher(whole).matches();
        unordered = UNORDERED.matcher(whole).matches();
        walkable = unordered || ORDERED.matcher(whole).matches();
        mock = proxy || whole.contains("$MockitoMock");
        plainMessage =
                Throwable.class.isAssignableFrom(type)
                        && inherits(type, "getMessage", Throwable.class);
        hashedByIdentity =
                inherits(type, "hashCode", Object.class) || inherits(type, "hashCode", Enum.class);
    }

    static TracedClasses of(Object value) {
        return KNOWN.get(value.getClass());
    }

    /** In a top-level class, a {@code $} is part of the name. */
    private static String withoutOwners(String name, Class<?> type) {
        try {
            if (!name.contains("$")
                    || name.equals(type.getName()) && type.getEnclosingClass() == null) {
                return name.substring(name.lastIndexOf('.') + 1);
            }
        } catch (LinkageError outerClassMissing) {
            // It has an outer class, so it is nested.
        }
        return name.replaceFirst(".*(\\.|\\$(?=\\D))", "");
    }

    private static boolean inherits(Class<?> type, String method, Class<?> from) {
        try {
            return type.getMethod(method).getDeclaringClass() == from;
        } catch (NoSuchMethodException | LinkageError unreadable) {
            return false;
        }
    }
}
