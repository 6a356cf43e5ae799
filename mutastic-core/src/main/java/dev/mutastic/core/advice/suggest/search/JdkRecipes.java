package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** How a test makes the JDK's common objects, and looks into them. */
final class JdkRecipes {
    private static final String TEXT = "Ljava/lang/String;";

    /** Each is a class, then {@code <init>} or a factory, then the parameters. */
    private static final List<ScriptStep> MAKERS =
            Stream.of(
                            "java/lang/StringBuilder <init> ()",
                            "java/lang/StringBuffer <init> ()",
                            "java/io/StringWriter <init> ()",
                            "java/io/PrintWriter <init> (Ljava/io/Writer;)",
                            "java/io/ByteArrayOutputStream <init> ()",
                            "java/io/PrintStream <init> (Ljava/io/OutputStream;)",
                            "java/io/StringReader <init> (" + TEXT + ")",
                            "java/io/ByteArrayInputStream <init> ([B)",
                            "java/lang/IllegalArgumentException <init> (" + TEXT + ")",
                            "java/lang/IllegalStateException <init> (" + TEXT + ")",
                            "java/lang/UnsupportedOperationException <init> (" + TEXT + ")",
                            "java/io/IOException <init> (" + TEXT + ")",
                            "java/nio/ByteBuffer wrap ([B)",
                            "java/nio/CharBuffer wrap ([C)",
                            "java/util/BitSet valueOf ([B)",
                            "java/util/Comparator naturalOrder ()",
                            "java/util/Comparator reverseOrder ()",
                            "java/util/function/UnaryOperator identity ()",
                            "java/util/function/Predicate isEqual (Ljava/lang/Object;)",
                            "java/math/BigDecimal valueOf (J)",
                            "java/math/BigDecimal valueOf (D)",
                            "java/math/BigInteger valueOf (J)",
                            "java/util/Date <init> (J)",
                            "java/util/GregorianCalendar <init> (III)",
                            "java/util/Properties <init> ()",
                            "java/util/Random <init> (J)",
                            "java/util/UUID <init> (JJ)",
                            "java/util/ArrayDeque <init> (Ljava/util/Collection;)",
                            "java/util/Optional empty ()",
                            "java/util/Optional of (Ljava/lang/Object;)",
                            "java/util/TimeZone getTimeZone (" + TEXT + ")",
                            "java/util/regex/Pattern compile (" + TEXT + ")",
                            "java/time/Duration ofSeconds (J)",
                            "java/time/Period ofDays (I)",
                            "java/time/Instant ofEpochSecond (J)",
                            "java/time/LocalDate of (III)",
                            "java/time/LocalTime of (II)",
                            "java/time/LocalDateTime of (IIIII)",
                            "java/time/ZoneOffset ofHours (I)",
                            "java/time/Clock fixed (Ljava/time/Instant;Ljava/time/ZoneId;)",
                            "java/net/URI create (" + TEXT + ")")
                    .map(JdkRecipes::parse)
                    .toList();

    private static final List<ScriptStep> METHODS =
            Stream.of(
                            "java/util/Collection size ()I",
                            "java/util/Collection clear ()V",
                            "java/util/Map size ()I",
                            "java/util/Map clear ()V",
                            "java/util/Map get (Ljava/lang/Object;)Ljava/lang/Object;",
                            "java/util/Map remove (Ljava/lang/Object;)Ljava/lang/Object;",
                            "java/util/Collection contains (Ljava/lang/Object;)Z",
                            "java/util/Iterator hasNext ()Z",
                            "java/util/Iterator next ()Ljava/lang/Object;",
                            "java/util/Optional isPresent ()Z",
                            "java/util/Calendar get (I)I",
                            "java/util/Properties setProperty ("
                                    + TEXT
                                    + TEXT
                                    + ")Ljava/lang/Object;",
                            "java/lang/Throwable getMessage ()" + TEXT,
                            "java/lang/StringBuilder append ("
                                    + TEXT
                                    + ")Ljava/lang/StringBuilder;",
                            "java/text/Format format (Ljava/lang/Object;)" + TEXT)
                    .map(JdkRecipes::parse)
                    .toList();

    private JdkRecipes() {}

    private static ScriptStep parse(String line) {
        String[] parts = line.split(" ", -1);
        Type owner = Type.getObjectType(parts[0]);
        String result = parts[1].equals("<init>") ? "V" : owner.getDescriptor();
        String descriptor = parts[2].endsWith(")") ? parts[2] + result : parts[2];
        return new ScriptStep(owner, parts[1], descriptor, null, List.of());
    }

    /** Calls that give this type, still without their arguments. */
    static List<ScriptStep> makersOf(Type wanted, Hierarchy types) {
        return MAKERS.stream().filter(maker -> types.fits(maker.owner(), wanted)).toList();
    }

    /** Calls that an object of this type takes, still without receiver and arguments. */
    static List<ScriptStep> methodsOf(Type given, Hierarchy types) {
        return METHODS.stream().filter(method -> types.fits(given, method.owner())).toList();
    }

    /** Whether the call's first three arguments are a year, a month and a day. */
    static boolean takesDate(ScriptStep maker) {
        return maker.descriptor().startsWith("(III");
    }

    /** Asks whether an earlier step gave an object. */
    static ScriptStep nonNull(int step) {
        Type owner = Type.getType(Objects.class);
        return new ScriptStep(
                owner, "nonNull", "(Ljava/lang/Object;)Z", null, List.of(new ResultOf(step)));
    }
}
