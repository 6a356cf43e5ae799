package dev.mutastic.session.project;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Our parameters, by their names in the docs. A front end gives typed values, or what the user
 * wrote; this class checks them, so that every front end refuses the same values in the same words.
 */
public abstract class Settings {
    public static final String PREFIX = "mutastic.";

    private static final Pattern TIME =
            Pattern.compile("(?i)(?:(\\d{1,5})h)? *(?:(\\d{1,7})m)? *(?:(\\d{1,9})s)?");

    /** Every other flag is off by default. */
    private static final Set<String> ON_BY_DEFAULT = Set.of("cache", "includeMutation");

    /** A boolean, a number or an enum; or else text as it was written, wherever that was. */
    protected abstract Optional<?> value(String name);

    /** Empty if it is not set. */
    public abstract List<String> list(String name);

    /** The value on the command line, if any. */
    public abstract Optional<String> typed(String name);

    /** {@code jvmArgs}, cut into arguments as the build tool cuts those of its tests. */
    public abstract List<String> jvmArguments();

    /** Whether the value stands in for one of PIT's settings. */
    public boolean isFromPit(String name) {
        return false;
    }

    public boolean skipped() {
        return flag("skip");
    }

    public Optional<String> text(String name) {
        return value(name).map(value -> value.toString().strip()).filter(text -> !text.isEmpty());
    }

    public boolean flag(String name) {
        return choice(name, List.of("true", "false"))
                .map(Boolean::parseBoolean)
                .orElse(ON_BY_DEFAULT.contains(name));
    }

    /** One of the lower-case {@code known} values, however it was cased. */
    public Optional<String> choice(String name, List<String> known) {
        return text(name)
                .map(
                        value -> {
                            String lower = value.toLowerCase(Locale.ROOT);
                            if (!known.contains(lower)) {
                                throw new SetupException(
                                        "Unknown %s \"%s\".%s\nSet %s to one of: %s."
                                                .formatted(
                                                        name,
                                                        value,
                                                        Nearest.hint(lower, known),
                                                        PREFIX + name,
                                                        String.join(", ", known)));
                            }
                            return lower;
                        });
    }

    public Optional<Integer> wholeNumber(String name, int least, int most) {
        String wanted =
                most == Integer.MAX_VALUE
                        ? "a whole number of %s or more".formatted(least)
                        : "a whole number from %s to %s".formatted(least, most);
        return number(
                name, wanted, BigDecimal::intValueExact, value -> value >= least && value <= most);
    }

    public Optional<Double> positiveNumber(String name) {
        return number(
                name,
                "a number above 0, such as 1.5",
                BigDecimal::doubleValue,
                value -> value > 0 && Double.isFinite(value));
    }

    public Optional<Double> fraction(String name) {
        return number(
                name,
                "a number from 0 to 1, such as 0.5",
                BigDecimal::doubleValue,
                value -> value >= 0 && value <= 1);
    }

    /** Empty also for {@code none}. */
    public Optional<Duration> time(String name) {
        return text(name)
                .filter(value -> !value.equalsIgnoreCase("none"))
                .map(
                        value -> {
                            Matcher parts = TIME.matcher(value);
                            long seconds = 0;
                            if (parts.matches()) {
                                for (int unit = 1; unit <= 3; unit++) {
                                    seconds =
                                            seconds * 60
                                                    + Long.parseLong(
                                                            Objects.requireNonNullElse(
                                                                    parts.group(unit), "0"));
                                }
                            }
                            if (seconds == 0) {
                                throw new SetupException(
                                        "The %s \"%s\" cannot be used.\nSet %s to a time above 0 in whole hours, minutes or seconds, such as 90s, 10m or 1h30m."
                                                .formatted(name, value, PREFIX + name));
                            }
                            return Duration.ofSeconds(seconds);
                        });
    }

    private <T> Optional<T> number(
            String name, String wanted, Function<BigDecimal, T> convert, Predicate<T> allowed) {
        return text(name)
                .map(
                        value -> {
                            String problem =
                                    "The %s \"%s\" cannot be used.\nSet %s to %s."
                                            .formatted(name, value, PREFIX + name, wanted);
                            try {
                                return Optional.of(convert.apply(new BigDecimal(value)))
                                        .filter(allowed)
                                        .orElseThrow(() -> new SetupException(problem));
                            } catch (NumberFormatException | ArithmeticException e) {
                                throw new SetupException(problem, e);
                            }
                        });
    }
}
