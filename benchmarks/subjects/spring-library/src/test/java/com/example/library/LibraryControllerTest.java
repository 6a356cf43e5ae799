package com.example.library;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.http.MediaType;
import org.springframework.test.web.servlet.MockMvc;

class LibraryControllerTest extends InContext {
    @Autowired MockMvc web;

    @Test
    void listsBooksWithTheirCopies() throws Exception {
        web.perform(get("/books").param("title", "bread"))
                .andExpect(status().isOk())
                .andExpect(jsonPath("$[0].isbn").value(BREAD))
                .andExpect(jsonPath("$[0].onShelf").value(5));
    }

    @Test
    void createsALoan() throws Exception {
        String request = "{\"member\": %d, \"isbn\": \"%s\"}".formatted(adult, TIDES);
        web.perform(post("/loans").contentType(MediaType.APPLICATION_JSON).content(request))
                .andExpect(status().isCreated())
                .andExpect(jsonPath("$.due").value("2025-03-31"));
    }

    @Test
    void takesABookBackOnce() throws Exception {
        long loan = lending.lend(adult, TIDES).getId();
        web.perform(post("/loans/{id}/return", loan)).andExpect(jsonPath("$.fineCents").value(0));
        web.perform(post("/loans/{id}/return", loan))
                .andExpect(status().isConflict())
                .andExpect(jsonPath("$.detail").value("No such loan"));
    }
}
