package com.example.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class LendingServiceTest extends InContext {
    @Test
    void lendsForThreeWeeks() {
        assertThat(lending.lend(adult, TIDES).getDue()).isEqualTo(TODAY.plusWeeks(3));
    }

    @Test
    void cannotLendTheLastCopyTwice() {
        lending.lend(adult, TIDES);
        assertThatThrownBy(() -> lending.lend(adult, TIDES)).hasMessageContaining("No copy");
    }

    @Test
    void allowsThreeLoans() {
        for (int i = 0; i < 3; i++) {
            lending.lend(adult, BREAD);
        }
        assertThatThrownBy(() -> lending.lend(adult, BREAD)).hasMessage("Too many loans");
    }

    @Test
    void debtBlocksALoan() {
        members.find(adult).charge(800);
        assertThatThrownBy(() -> lending.lend(adult, BREAD)).hasMessageContaining("Fines");
    }

    @Test
    void renewsTwice() {
        long loan = lending.lend(adult, BREAD).getId();
        lending.renew(loan);
        assertThat(lending.renew(loan).getDue()).isEqualTo(TODAY.plusWeeks(9));
        assertThatThrownBy(() -> lending.renew(loan)).isInstanceOf(Refusal.class);
    }

    @Test
    void nothingFallsDueOnAHoliday() {
        long loan = loanDueOn(LocalDate.of(2025, 4, 10), adult);
        assertThat(lending.renew(loan).getDue()).isEqualTo(LocalDate.of(2025, 5, 2));
    }

    @Test
    void chargesForALateReturn() {
        assertThat(lending.takeBack(loanDueOn(TODAY.minusDays(6), adult))).isEqualTo(100);
        assertThat(members.find(adult).getDebtCents()).isEqualTo(100);
    }

    @Test
    void childrenPayHalf() {
        long child = members.enrol("Child", TODAY.minusYears(9)).getId();
        assertThat(lending.takeBack(loanDueOn(TODAY.minusDays(6), child))).isEqualTo(50);
    }

    @Test
    void remindsOfLateLoansOnly() {
        loanDueOn(TODAY.minusDays(4), adult);
        loanDueOn(TODAY.plusDays(4), adult);
        assertThat(lending.reminders()).singleElement().asString().startsWith("Adult: Bread for the Table is 4");
    }
}
