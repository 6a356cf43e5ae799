package com.example.library;

import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class CatalogueService {
    private final BookRepository books;
    private final LoanRepository loans;

    CatalogueService(BookRepository books, LoanRepository loans) {
        this.books = books;
        this.loans = loans;
    }

    public Book stock(String isbn, String title, int copies) {
        if (copies <= 0) {
            throw new Refusal("Stock at least one copy");
        }
        String key = Isbn.normalise(isbn);
        Book book = books.findById(key).orElseGet(() -> new Book(key, title));
        book.addCopies(copies);
        return books.save(book);
    }

    public void withdraw(String isbn, int copies) {
        Book book = find(isbn);
        if (copies > onShelf(book)) {
            throw new Refusal("Those copies are on loan");
        }
        book.addCopies(-copies);
    }

    public Book find(String isbn) {
        return books.findById(Isbn.normalise(isbn)).orElseThrow(() -> new Refusal("No such book"));
    }

    public int onShelf(Book book) {
        return book.getCopies() - loans.countByBookAndReturnedIsNull(book);
    }

    public List<Book> search(String words, boolean onShelfOnly) {
        return books.findByTitleContainingIgnoreCaseOrderByTitle(words.strip()).stream()
                .filter(book -> !onShelfOnly || onShelf(book) > 0)
                .toList();
    }
}
