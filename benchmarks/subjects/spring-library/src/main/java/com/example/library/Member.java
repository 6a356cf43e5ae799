package com.example.library;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

@Entity
public class Member {
    @Id @GeneratedValue private Long id;
    private String name;
    private LocalDate born;
    private int debtCents;

    protected Member() {}

    Member(String name, LocalDate born) {
        this.name = name;
        this.born = born;
    }

    public Long getId() {
        return id;
    }

    public String getName() {
        return name;
    }

    public int getDebtCents() {
        return debtCents;
    }

    boolean isChildOn(LocalDate day) {
        return ChronoUnit.YEARS.between(born, day) < 16;
    }

    void charge(int cents) {
        debtCents += cents;
    }
}
