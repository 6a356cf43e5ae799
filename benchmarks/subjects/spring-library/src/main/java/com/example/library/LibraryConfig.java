package com.example.library;

import java.time.Clock;
import java.time.DayOfWeek;
import java.time.MonthDay;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
@EnableConfigurationProperties(LibraryProperties.class)
public class LibraryConfig {
    @Bean
    Clock clock() {
        return Clock.systemDefaultZone();
    }

    @Bean
    OpeningDays openingDays() {
        OpeningDays days = new OpeningDays();
        days.closeOn(DayOfWeek.SUNDAY);
        days.closeOn(MonthDay.of(1, 1));
        days.closeOn(MonthDay.of(5, 1));
        return days;
    }

    @Bean
    FinePolicy finePolicy(LibraryProperties properties) {
        return new FinePolicy(properties.fineCentsPerDay(), properties.fineCapCents());
    }
}
