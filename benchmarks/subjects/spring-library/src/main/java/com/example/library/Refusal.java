package com.example.library;

/** A request that the library's rules do not allow. */
public class Refusal extends RuntimeException {
    Refusal(String reason) {
        super(reason);
    }
}
