package com.example.library;

final class Isbn {
    private Isbn() {}

    static String normalise(String text) {
        String digits = text.replace("-", "").strip();
        if (digits.length() != 13 || !digits.chars().allMatch(Character::isDigit)) {
            throw new Refusal("An ISBN has 13 digits");
        }
        int sum = 0;
        for (int i = 0; i < 13; i++) {
            sum += (digits.charAt(i) - '0') * (i % 2 == 0 ? 1 : 3);
        }
        if (sum % 10 != 0) {
            throw new Refusal("The ISBN's check digit is wrong");
        }
        return digits;
    }
}
