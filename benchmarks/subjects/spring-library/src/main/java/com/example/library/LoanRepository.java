package com.example.library;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

public interface LoanRepository extends JpaRepository<Loan, Long> {
    int countByBookAndReturnedIsNull(Book book);

    List<Loan> findByMemberAndReturnedIsNull(Member member);

    List<Loan> findByReturnedIsNullOrderByDue();
}
