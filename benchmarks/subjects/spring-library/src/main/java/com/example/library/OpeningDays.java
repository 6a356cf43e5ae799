package com.example.library;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

public class OpeningDays {
    private final Set<DayOfWeek> closedWeekdays = EnumSet.noneOf(DayOfWeek.class);
    private final Set<MonthDay> holidays = new HashSet<>();

    void closeOn(DayOfWeek weekday) {
        closedWeekdays.add(weekday);
    }

    void closeOn(MonthDay holiday) {
        holidays.add(holiday);
    }

    public boolean isOpen(LocalDate day) {
        return !closedWeekdays.contains(day.getDayOfWeek()) && !holidays.contains(MonthDay.from(day));
    }

    public LocalDate firstOpenFrom(LocalDate day) {
        for (int ahead = 0; ahead < 14; ahead++) {
            if (isOpen(day.plusDays(ahead))) {
                return day.plusDays(ahead);
            }
        }
        throw new IllegalStateException("Closed for two weeks from " + day);
    }
}
