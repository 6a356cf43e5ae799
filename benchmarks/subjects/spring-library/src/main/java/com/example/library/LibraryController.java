package com.example.library;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class LibraryController {
    record BookView(String isbn, String title, int onShelf) {}

    record LoanRequest(long member, String isbn) {}

    record LoanView(long id, String title, LocalDate due) {}

    private final CatalogueService catalogue;
    private final LendingService lending;

    LibraryController(CatalogueService catalogue, LendingService lending) {
        this.catalogue = catalogue;
        this.lending = lending;
    }

    @GetMapping("/books")
    List<BookView> search(@RequestParam String title, @RequestParam(defaultValue = "false") boolean onShelf) {
        return catalogue.search(title, onShelf).stream()
                .map(book -> new BookView(book.getIsbn(), book.getTitle(), catalogue.onShelf(book)))
                .toList();
    }

    @PostMapping("/loans")
    @ResponseStatus(HttpStatus.CREATED)
    LoanView lend(@RequestBody LoanRequest request) {
        return view(lending.lend(request.member(), request.isbn()));
    }

    @PostMapping("/loans/{id}/renewal")
    LoanView renew(@PathVariable long id) {
        return view(lending.renew(id));
    }

    @PostMapping("/loans/{id}/return")
    Map<String, Integer> takeBack(@PathVariable long id) {
        return Map.of("fineCents", lending.takeBack(id));
    }

    @ExceptionHandler
    ProblemDetail refused(Refusal refusal) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, refusal.getMessage());
        problem.setTitle("Refused");
        return problem;
    }

    private static LoanView view(Loan loan) {
        return new LoanView(loan.getId(), loan.getBook().getTitle(), loan.getDue());
    }
}
