package com.example.library;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.autoconfigure.web.servlet.AutoConfigureMockMvc;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.transaction.annotation.Transactional;

/** One context for every subclass. Each test's changes to the database are rolled back. */
@SpringBootTest
@AutoConfigureMockMvc
@Transactional
@Import(InContext.FixedTime.class)
abstract class InContext {
    static final LocalDate TODAY = LocalDate.of(2025, 3, 10);
    static final String TIDES = "9780000000019";
    static final String BREAD = "9780000000026";

    @Autowired CatalogueService catalogue;
    @Autowired MemberService members;
    @Autowired LendingService lending;
    @Autowired LoanRepository loans;

    long adult;

    @BeforeEach
    void stockAndEnrol() {
        catalogue.stock(TIDES, "Tide Tables", 1);
        catalogue.stock(BREAD, "Bread for the Table", 5);
        adult = members.enrol("Adult", LocalDate.of(1980, 6, 1)).getId();
    }

    long loanDueOn(LocalDate due, long member) {
        return loans.save(new Loan(catalogue.find(BREAD), members.find(member), due)).getId();
    }

    @TestConfiguration
    static class FixedTime {
        @Bean
        @Primary
        Clock fixedClock() {
            return Clock.fixed(TODAY.atStartOfDay().toInstant(ZoneOffset.UTC), ZoneOffset.UTC);
        }
    }
}
