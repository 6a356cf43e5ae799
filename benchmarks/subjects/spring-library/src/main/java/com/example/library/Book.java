package com.example.library;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Book {
    @Id private String isbn;
    private String title;
    private int copies;

    protected Book() {}

    Book(String isbn, String title) {
        this.isbn = isbn;
        this.title = title;
    }

    public String getIsbn() {
        return isbn;
    }

    public String getTitle() {
        return title;
    }

    public int getCopies() {
        return copies;
    }

    void addCopies(int count) {
        copies += count;
    }
}
