package com.example.library;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

@Entity
public class Loan {
    @Id @GeneratedValue private Long id;
    @ManyToOne private Book book;
    @ManyToOne private Member member;
    private LocalDate due;
    private LocalDate returned;
    private int renewals;

    protected Loan() {}

    Loan(Book book, Member member, LocalDate due) {
        this.book = book;
        this.member = member;
        this.due = due;
    }

    public Long getId() {
        return id;
    }

    public Book getBook() {
        return book;
    }

    public Member getMember() {
        return member;
    }

    public LocalDate getDue() {
        return due;
    }

    public int getRenewals() {
        return renewals;
    }

    boolean isOpen() {
        return returned == null;
    }

    long daysLateOn(LocalDate day) {
        return Math.max(0, ChronoUnit.DAYS.between(due, day));
    }

    void renewUntil(LocalDate day) {
        due = day;
        renewals++;
    }

    void close(LocalDate day) {
        returned = day;
    }
}
