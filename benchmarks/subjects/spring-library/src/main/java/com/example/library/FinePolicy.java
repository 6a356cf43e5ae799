package com.example.library;

public class FinePolicy {
    private static final int GRACE_DAYS = 2;

    private final int centsPerDay;
    private final int capCents;

    public FinePolicy(int centsPerDay, int capCents) {
        if (centsPerDay < 0 || capCents < centsPerDay) {
            throw new IllegalArgumentException("The cap must cover a day's fine");
        }
        this.centsPerDay = centsPerDay;
        this.capCents = capCents;
    }

    public int fine(long daysLate, boolean child) {
        if (daysLate <= GRACE_DAYS) {
            return 0;
        }
        int cents = (int) Math.min(capCents, (daysLate - GRACE_DAYS) * centsPerDay);
        return child ? cents / 2 : cents;
    }
}
