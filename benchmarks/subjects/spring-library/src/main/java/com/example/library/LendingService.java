package com.example.library;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class LendingService {
    private final CatalogueService catalogue;
    private final MemberService members;
    private final LoanRepository loans;
    private final LibraryProperties rules;
    private final OpeningDays openingDays;
    private final FinePolicy fines;
    private final Clock clock;

    LendingService(
            CatalogueService catalogue,
            MemberService members,
            LoanRepository loans,
            LibraryProperties rules,
            OpeningDays openingDays,
            FinePolicy fines,
            Clock clock) {
        this.catalogue = catalogue;
        this.members = members;
        this.loans = loans;
        this.rules = rules;
        this.openingDays = openingDays;
        this.fines = fines;
        this.clock = clock;
    }

    public Loan lend(long memberId, String isbn) {
        Member member = members.find(memberId);
        Book book = catalogue.find(isbn);
        checkStanding(member);
        if (loans.findByMemberAndReturnedIsNull(member).size() >= rules.maxLoans()) {
            throw new Refusal("Too many loans");
        }
        if (catalogue.onShelf(book) <= 0) {
            throw new Refusal("No copy is on the shelf");
        }
        return loans.save(new Loan(book, member, dueAfter(today())));
    }

    public Loan renew(long loanId) {
        Loan loan = openLoan(loanId);
        checkStanding(loan.getMember());
        if (loan.getRenewals() >= rules.maxRenewals() || loan.daysLateOn(today()) > 0) {
            throw new Refusal("The loan cannot be renewed");
        }
        loan.renewUntil(dueAfter(loan.getDue()));
        return loan;
    }

    /** Returns the fine, in cents. */
    public int takeBack(long loanId) {
        Loan loan = openLoan(loanId);
        int fine = fines.fine(loan.daysLateOn(today()), loan.getMember().isChildOn(today()));
        loan.getMember().charge(fine);
        loan.close(today());
        return fine;
    }

    public List<String> reminders() {
        return loans.findByReturnedIsNullOrderByDue().stream()
                .filter(loan -> loan.daysLateOn(today()) > 0)
                .map(this::reminder)
                .toList();
    }

    private String reminder(Loan loan) {
        long days = loan.daysLateOn(today());
        return "%s: %s is %d %s late"
                .formatted(loan.getMember().getName(), loan.getBook().getTitle(), days, days == 1 ? "day" : "days");
    }

    private void checkStanding(Member member) {
        if (member.getDebtCents() >= rules.blockingDebtCents()) {
            throw new Refusal("Fines must be paid first");
        }
    }

    private Loan openLoan(long id) {
        return loans.findById(id).filter(Loan::isOpen).orElseThrow(() -> new Refusal("No such loan"));
    }

    private LocalDate dueAfter(LocalDate start) {
        return openingDays.firstOpenFrom(start.plusDays(rules.loanDays()));
    }

    private LocalDate today() {
        return LocalDate.now(clock);
    }
}
