package dev.mutastic.worker.lab;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.List;

/**
 * The date and time that the project's code is told in a lab. Much code reads the date and gives
 * results that do not depend on it, which only runs on other dates can show.
 */
public final class LabDates {
    /** No field of it is zero, so that it shows where code fails to clear one. */
    private static final Instant USUAL = Instant.parse("2033-07-14T10:20:30.456Z");

    /** Far apart, at both ends of the day and the year, and on a leap day and a weekend. */
    static final List<Instant> OTHERS =
            Arrays.asList(
                    Instant.parse("2087-12-28T01:07:53.211Z"),
                    Instant.parse("2024-02-29T23:41:17.893Z"),
                    Instant.parse("2041-01-02T16:55:04.127Z"));

    /** So that no result that depends on the time between two readings stays the same. */
    private static final long JUMP_MILLIS = 3_234_567_891L;

    private static final long REAL = 0;

    private static long next = REAL;
    private static long step;
    private static boolean read;

    private LabDates() {}

    /** From now on it is always the same moment, so that two runs of a script are alike. */
    static synchronized void hold() {
        next = USUAL.toEpochMilli();
        step = 0;
    }

    /** From now on it is weeks later at each reading. */
    static synchronized void jumpFrom(Instant start) {
        next = start.toEpochMilli();
        step = JUMP_MILLIS;
    }

    static synchronized void release() {
        next = REAL;
        step = 0;
    }

    /** Whether the date was read since this was last asked. */
    static synchronized boolean takeRead() {
        boolean answer = read;
        read = false;
        return answer;
    }

    /** What the code gets in place of this real time. */
    public static synchronized long millis(long real) {
        read = true;
        long told = next;
        next += step;
        return told == REAL ? real : told;
    }

    /** The code has made a date or a calendar of the present. */
    public static void made(Object now) {
        if (now instanceof Date) {
            ((Date) now).setTime(millis(((Date) now).getTime()));
        } else {
            ((Calendar) now).setTimeInMillis(millis(((Calendar) now).getTimeInMillis()));
        }
    }

    public static Clock here() {
        return instead(Clock.systemDefaultZone());
    }

    public static Clock in(ZoneId zone) {
        return instead(Clock.system(zone));
    }

    /** The clock to ask once in place of this one. A fixed one, or a test's own, stays. */
    public static Clock instead(Clock clock) {
        boolean runs =
                clock != null
                        && clock.getClass().getName().startsWith("java.")
                        && !clock.equals(Clock.fixed(clock.instant(), clock.getZone()));
        return runs
                ? Clock.fixed(Instant.ofEpochMilli(millis(clock.millis())), clock.getZone())
                : clock;
    }
}
