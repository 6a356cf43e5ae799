package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.File;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.DateFormat;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Currency;
import java.util.Date;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the calls that show an object's state, plainest first. */
public final class Getters {
    private static final int MOST_ELEMENTS = 6;
    private static final Map<Class<?>, String[]> JDK = new LinkedHashMap<>();

    static {
        know(Collection.class, "size");
        know(Map.class, "size", "keySet", "values");
        know(Map.Entry.class, "getKey", "getValue");
        know(Iterator.class, "hasNext", "next");
        know(Optional.class, "isPresent", "get");
        know(Stream.class, "toArray");
        know(IntStream.class, "toArray");
        know(AtomicReference.class, "get");
        know(AtomicBoolean.class, "get");
        know(ByteArrayOutputStream.class, "size");
        know(ByteBuffer.class, "position", "limit", "array");
        know(CharBuffer.class, "position");
        know(Throwable.class, "getMessage", "getCause");
        know(Calendar.class, "getTimeInMillis", "getTimeZone");
        know(Date.class, "getTime");
        know(TimeZone.class, "getID");
        know(SimpleDateFormat.class, "toPattern");
        know(DateFormat.class, "isLenient", "getTimeZone");
        know(DecimalFormat.class, "toPattern", "getMultiplier", "isParseBigDecimal");
        know(NumberFormat.class, "isParseIntegerOnly", "getMaximumFractionDigits");
        know(ParsePosition.class, "getIndex", "getErrorIndex");
    }

    /** The JDK's values whose text says all about them. */
    private static final List<Class<?>> TEXTUAL =
            Arrays.asList(
                    CharSequence.class,
                    Number.class,
                    StringWriter.class,
                    CharArrayWriter.class,
                    ByteArrayOutputStream.class,
                    Locale.class,
                    OptionalInt.class,
                    OptionalLong.class,
                    OptionalDouble.class,
                    BitSet.class,
                    Currency.class,
                    ZoneId.class,
                    Pattern.class,
                    Charset.class,
                    UUID.class,
                    File.class,
                    Path.class,
                    URI.class,
                    URL.class,
                    TemporalAccessor.class,
                    TemporalAmount.class);

    private final Set<String> allowed;
    private final ClassValue<List<Method>> known =
            new ClassValue<List<Method>>() {
                @Override
                protected List<Method> computeValue(Class<?> type) {
                    return ofProject(type);
                }
            };

    /** Takes the project's methods that may be called, as {@code com.example.Cart#size}. */
    public Getters(List<String> allowed) {
        this.allowed = new HashSet<>(allowed);
    }

    /** The calls on {@code value}, which source knows as {@code self} of the declared type. */
    List<Call> of(Object value, Class<?> declared, Term self) {
        List<Call> calls = new ArrayList<>();
        List<Term> none = Collections.emptyList();
        if (value instanceof Object[]) {
            calls.add(
                    Call.of(
                            "Ljava/util/Arrays;",
                            "asList",
                            "([Ljava/lang/Object;)Ljava/util/List;",
                            null,
                            Collections.singletonList(self)));
        } else if (value.getClass().isArray()) {
            calls.add(
                    Call.of(
                            "Ljava/util/Arrays;",
                            "toString",
                            "(" + Descriptors.of(value.getClass()) + ")Ljava/lang/String;",
                            null,
                            Collections.singletonList(self)));
        } else if (LibraryObjects.isOfLibrary(value.getClass().getName())) {
            calls.addAll(LibraryObjects.contentsOf(value, self));
        } else if (!Spelling.isLibrary(value.getClass())) {
            if (value instanceof Throwable && keepsItsMessage(value.getClass())) {
                calls.add(call(Throwable.class, named(Throwable.class, "getMessage"), self));
            }
            for (Method method : known.get(value.getClass())) {
                Class<?> owner = has(declared, method) ? declared : method.getDeclaringClass();
                if (Spelling.isNameable(owner)) {
                    calls.add(call(owner, method, self));
                }
            }
        } else {
            if (value instanceof Calendar) {
                calls.addAll(fieldsOfCalendar(self));
            }
            JDK.forEach(
                    (type, names) -> {
                        for (int i = 0; type.isInstance(value) && i < names.length; i++) {
                            calls.add(call(type, named(type, names[i]), self));
                        }
                    });
            if (isTextual(value)) {
                calls.add(call(declared, named(Object.class, "toString"), self));
            }
            if (value instanceof List) {
                for (int i = 0; i < MOST_ELEMENTS; i++) {
                    calls.add(
                            Call.of(
                                    "Ljava/util/List;",
                                    "get",
                                    "(I)Ljava/lang/Object;",
                                    self,
                                    Collections.singletonList(Term.literal(i))));
                }
            } else if (value instanceof Collection) {
                calls.add(
                        Call.of(
                                "Ljava/util/Collection;",
                                "toArray",
                                "()[Ljava/lang/Object;",
                                self,
                                none));
            }
        }
        return calls;
    }

    /** Whether it is one of the JDK's values whose text says all about it. */
    static boolean isTextual(Object value) {
        return TEXTUAL.stream().anyMatch(type -> type.isInstance(value));
    }

    /** What the getters of one of the JDK's objects give; null if to read it would use it up. */
    static @Nullable List<@Nullable Object> contentsOf(Object value)
            throws ReflectiveOperationException {
        if (value instanceof Iterator || value instanceof BaseStream) {
            return null;
        }
        // To read a calendar sets its fields.
        Object read = value instanceof Calendar ? ((Calendar) value).clone() : value;
        List<@Nullable Object> contents = new ArrayList<>();
        for (Map.Entry<Class<?>, String[]> known : JDK.entrySet()) {
            for (int i = 0; known.getKey().isInstance(value) && i < known.getValue().length; i++) {
                contents.add(named(known.getKey(), known.getValue()[i]).invoke(read));
            }
        }
        return contents;
    }

    /** They say more than its milliseconds, and are the same in every time zone. */
    private static List<Call> fieldsOfCalendar(Term self) {
        String owner = Descriptors.of(Calendar.class);
        return Stream.of(
                        "YEAR",
                        "MONTH",
                        "DAY_OF_MONTH",
                        "HOUR_OF_DAY",
                        "MINUTE",
                        "SECOND",
                        "MILLISECOND")
                .map(
                        field ->
                                Call.of(
                                        owner,
                                        "get",
                                        "(I)I",
                                        self,
                                        Collections.singletonList(
                                                Term.constant(owner, field, "I"))))
                .collect(Collectors.toList());
    }

    private List<Method> ofProject(Class<?> type) {
        List<Method> all = new ArrayList<>(Arrays.asList(type.getMethods()));
        for (Class<?> at = type; Effects.isProjectClass(at.getName()); at = at.getSuperclass()) {
            all.addAll(Arrays.asList(at.getDeclaredMethods()));
        }
        Map<String, Method> byName =
                new TreeMap<>(
                        Comparator.<String, Boolean>comparing("toString"::equals)
                                .thenComparing(Comparator.naturalOrder()));
        for (Method method : all) {
            if (method.getParameterCount() == 0
                    && !method.isSynthetic()
                    && allowed.contains(
                            method.getDeclaringClass().getName() + "#" + method.getName())) {
                byName.putIfAbsent(method.getName(), method);
            }
        }
        return new ArrayList<>(byName.values());
    }

    /** An override is the project's code, and is called only if it is allowed. */
    private static boolean keepsItsMessage(Class<?> thrown) {
        return named(thrown, "getMessage").getDeclaringClass() == Throwable.class;
    }

    private static boolean has(Class<?> declared, Method method) {
        try {
            return method.getDeclaringClass().isAssignableFrom(declared)
                    || declared.getMethod(method.getName()).getReturnType()
                            == method.getReturnType();
        } catch (NoSuchMethodException needsACast) {
            return false;
        }
    }

    private static Call call(Class<?> owner, Method method, Term self) {
        return Call.of(
                Descriptors.of(owner),
                method.getName(),
                Descriptors.of(method),
                self,
                Collections.emptyList());
    }

    private static Method named(Class<?> type, String name) {
        try {
            return type.getMethod(name);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void know(Class<?> type, String... getters) {
        JDK.put(type, getters);
    }
}
