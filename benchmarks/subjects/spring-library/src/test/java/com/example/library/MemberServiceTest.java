package com.example.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MemberServiceTest extends InContext {
    @Test
    void refusesABlankName() {
        assertThatThrownBy(() -> members.enrol(" ", TODAY.minusYears(30))).isInstanceOf(Refusal.class);
    }

    @Test
    void takesPartOfADebt() {
        members.find(adult).charge(300);
        assertThat(members.pay(adult, 100)).isZero();
        assertThat(members.find(adult).getDebtCents()).isEqualTo(200);
    }

    @Test
    void namesAnUnknownMember() {
        assertThatThrownBy(() -> members.find(-1)).hasMessage("No such member");
    }
}
