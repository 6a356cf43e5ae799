package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the JDK's common values down as the calls that would make them. */
final class JdkValues {
    private static final String TEXT = "Ljava/lang/String;";
    private static final List<Class<?>> FROM_TEXT =
            Arrays.asList(
                    BigDecimal.class, BigInteger.class, StringBuilder.class, StringBuffer.class);

    /** Adds a call to the transcript, and gives its result. */
    interface Sink {
        Term add(Call call);
    }

    private final Sink steps;
    private final Spelling spelling;

    JdkValues(Sink steps, Spelling spelling) {
        this.steps = steps;
        this.spelling = spelling;
    }

    /** Null if it is not one of them. */
    @Nullable Term of(Object value) {
        Class<?> type = value.getClass();
        if (type.getClassLoader() != null && !type.getName().startsWith("java.")) {
            return null;
        } else if (FROM_TEXT.contains(type)) {
            return make(type, "<init>", TEXT, value.toString());
        } else if (value instanceof Date) {
            return make(type, "<init>", "J", ((Date) value).getTime());
        } else if (type == GregorianCalendar.class) {
            return calendar((Calendar) ((Calendar) value).clone());
        } else if (value instanceof TimeZone) {
            return make(TimeZone.class, "getTimeZone", TEXT, ((TimeZone) value).getID());
        } else if (value instanceof Locale) {
            return make(type, "forLanguageTag", TEXT, ((Locale) value).toLanguageTag());
        } else if (value instanceof Charset) {
            return make(Charset.class, "forName", TEXT, ((Charset) value).name());
        } else if (value instanceof BitSet) {
            return make(type, "valueOf", "[J", ((BitSet) value).toLongArray());
        } else if (value instanceof UUID) {
            return make(type, "fromString", TEXT, value.toString());
        } else if (value instanceof Pattern) {
            return make(
                    type,
                    "compile",
                    TEXT + "I",
                    ((Pattern) value).pattern(),
                    ((Pattern) value).flags());
        } else if (value instanceof Optional) {
            return make(
                    type, "ofNullable", "Ljava/lang/Object;", ((Optional<?>) value).orElse(null));
        } else if (value instanceof java.time.ZoneId) {
            return make(
                    value instanceof java.time.ZoneOffset ? type : java.time.ZoneId.class,
                    "of",
                    TEXT,
                    value.toString());
        } else if ((value instanceof TemporalAccessor || value instanceof TemporalAmount)
                && type.getName().lastIndexOf('.') == "java.time".length()) {
            return make(type, "parse", "Ljava/lang/CharSequence;", value.toString());
        }
        return null;
    }

    private @Nullable Term calendar(Calendar value) {
        Term made =
                make(
                        GregorianCalendar.class,
                        "<init>",
                        "Ljava/util/TimeZone;",
                        value.getTimeZone());
        if (made != null) {
            steps.add(
                    Call.of(
                            Descriptors.of(Calendar.class),
                            "setTimeInMillis",
                            "(J)V",
                            made,
                            Collections.singletonList(Term.literal(value.getTimeInMillis()))));
        }
        return made;
    }

    private @Nullable Term make(
            Class<?> type, String name, String parameters, @Nullable Object... arguments) {
        List<Term> terms = new ArrayList<>();
        for (Object argument : arguments) {
            Term term = spelling.of(argument);
            if (term == null) {
                return null;
            }
            terms.add(term);
        }
        String owner = Descriptors.of(type);
        return steps.add(
                Call.of(
                        owner,
                        name,
                        "(" + parameters + ")" + (name.equals("<init>") ? "V" : owner),
                        null,
                        terms));
    }
}
