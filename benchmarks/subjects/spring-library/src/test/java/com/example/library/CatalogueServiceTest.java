package com.example.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CatalogueServiceTest extends InContext {
    @Test
    void addsCopiesToAKnownBook() {
        assertThat(catalogue.stock(TIDES, "Another title", 2).getCopies()).isEqualTo(3);
        assertThat(catalogue.find(TIDES).getTitle()).isEqualTo("Tide Tables");
    }

    @Test
    void refusesNegativeStock() {
        assertThatThrownBy(() -> catalogue.stock(TIDES, "Tide Tables", -1)).isInstanceOf(Refusal.class);
    }

    @Test
    void withdrawsCopiesFromTheShelf() {
        catalogue.withdraw(BREAD, 2);
        assertThat(catalogue.find(BREAD).getCopies()).isEqualTo(3);
    }

    @Test
    void searchesTitlesInAnyCase() {
        assertThat(catalogue.search(" table ", false)).extracting(Book::getIsbn).containsExactly(BREAD, TIDES);
    }

    @Test
    void canLeaveOutWhatIsOnLoan() {
        lending.lend(adult, TIDES);
        assertThat(catalogue.search("table", true)).extracting(Book::getIsbn).containsExactly(BREAD);
    }
}
