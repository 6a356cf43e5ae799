package dev.mutastic.worker.agent;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of the JDK and the dependencies may hold what one test leaves for another. All do,
 * apart from those of classes that are known to keep nothing for their callers.
 */
final class LibraryFields {
    /** Their objects hold what others put in, and their static fields only constants. */
    private static final Pattern CONTAINER =
            Pattern.compile(
                    "java\\.util\\.(concurrent\\.(atomic\\.)?)?(?!Weak)[\\w$]*"
                            + "(Collection|List|Set|Map|[tT]able|Queue|Deque|Vector|Stack"
                            + "|Properties|Optional|Atomic|Adder|Striped)[\\w$]*");

    private static final Pattern JDK_WITH_STATE =
            Pattern.compile(
                    "java\\.(net|security|sql|rmi|beans|awt|util\\.logging|util\\.prefs)\\..*"
                            + "|java\\.time\\.zone\\.ZoneRulesProvider"
                            + "|sun\\.security\\.jca\\..*|com\\.sun\\.jmx\\.mbeanserver\\..*");

    private static final Pattern JDK =
            Pattern.compile(
                    "(java|jdk|sun|com\\.sun\\.(proxy|org|management|jmx|crypto|tools))\\..*");

    /** Test frameworks reset themselves. The rest only caches, counts, or formats output. */
    private static final Pattern STATELESS =
            Pattern.compile(
                    "(dev\\.mutastic\\.worker|org\\.apache\\.maven\\.surefire|org\\.junit|junit"
                            + "|org\\.testng|org\\.opentest4j|net\\.jqwik|org\\.spockframework"
                            + "|io\\.kotest|org\\.mockito|net\\.bytebuddy|org\\.objenesis|io\\.mockk"
                            + "|org\\.springframework\\.(mock|web\\.context\\.request)|org\\.hibernate\\.(id|stat)\\."
                            + "|org\\.codehaus\\.groovy|kotlin\\.reflect|org\\.jacoco"
                            + "|ch\\.qos\\.logback\\.core\\.(encoder|util\\.Caching)"
                            + "|org\\.apache\\.logging\\.log4j\\.(message|core\\.(layout|impl))"
                            + ").*|java\\.net\\.(Inet|UR[IL](?!Connection)).*|java\\.security\\.SecureRandom");

    private static final ClassValue<Field[]> OF_OBJECTS =
            new ClassValue<Field[]>() {
                @Override
                protected Field[] computeValue(Class<?> type) {
                    return collect(type);
                }
            };

    private static final ClassValue<Boolean> IS_CONTAINER =
            new ClassValue<Boolean>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    return CONTAINER.matcher(type.getName()).matches();
                }
            };

    private LibraryFields() {}

    static boolean isContainer(Class<?> type) {
        return IS_CONTAINER.get(type);
    }

    /** Whether its objects are no more than a place for others, as a queue's nodes are. */
    static boolean onlyHolds(Class<?> type) {
        return Object[].class.isAssignableFrom(type)
                || (isContainer(type) && !type.getName().contains(".atomic."));
    }

    /** False for a container's own numbers and flags, such as a hash code or a colour. */
    static boolean isData(Field field) {
        return !field.getType().isPrimitive() || !onlyHolds(field.getDeclaringClass());
    }

    /** Spring's test support leads to its contexts, so it is read though it stores nothing. */
    static boolean isBookkeeping(Field holder, @Nullable Object value) {
        return holder.getDeclaringClass().getName().startsWith("org.springframework.test.")
                || (value != null && STATELESS.matcher(value.getClass().getName()).matches());
    }

    /** Empty for an object that counts by its identity alone. */
    static Field[] ofObjects(Class<?> type) {
        return OF_OBJECTS.get(type);
    }

    static boolean isUnread(Class<?> type) {
        return !mayKeepState(type) && !isContainer(type);
    }

    static boolean mayHaveStaticState(Class<?> type) {
        return !Effects.isProjectClass(type.getName()) && mayKeepState(type);
    }

    static Field[] ofClass(Class<?> type) {
        return declared(type, true).toArray(new Field[0]);
    }

    private static Field[] collect(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> base : Arrays.asList(ClassLoader.class, Thread.class, Reference.class)) {
            if (base.isAssignableFrom(type)) {
                return new Field[0];
            }
        }
        Class<?> at = type;
        // The JDK's own security providers keep their entries in their public superclass.
        while (at != null
                && isUnread(at)
                && JDK.matcher(at.getName()).matches()
                && !STATELESS.matcher(at.getName()).matches()) {
            at = at.getSuperclass();
        }
        at = at == type || (at != null && mayKeepState(at)) ? at : null;
        for (; at != null && (mayKeepState(at) || isContainer(at)); at = at.getSuperclass()) {
            fields.addAll(declared(at, false));
        }
        return fields.toArray(new Field[0]);
    }

    private static boolean mayKeepState(Class<?> type) {
        String name = type.getName();
        return Effects.isProjectClass(name)
                || (!STATELESS.matcher(name).matches()
                        && (!JDK.matcher(name).matches()
                                || JDK_WITH_STATE.matcher(name).matches()));
    }

    private static List<Field> declared(Class<?> type, boolean statics) {
        List<Field> fields = new ArrayList<>();
        boolean container = isContainer(type);
        try {
            for (Field field : type.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (Modifier.isStatic(modifiers) == statics
                        && !(Modifier.isFinal(modifiers) && field.getType().isPrimitive())
                        && !(container && StateFields.isBookkeeping(field))
                        && !(statics && field.isSynthetic())
                        && StateHash.opened(field, type)) {
                    fields.add(field);
                }
            }
        } catch (LinkageError missingType) {
            // Reflection cannot list a class's fields if one has an optional dependency's type.
        }
        return fields;
    }
}
