package com.example.library;

import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("library")
public record LibraryProperties(
        int loanDays,
        int maxLoans,
        int maxRenewals,
        int fineCentsPerDay,
        int fineCapCents,
        int blockingDebtCents) {}
