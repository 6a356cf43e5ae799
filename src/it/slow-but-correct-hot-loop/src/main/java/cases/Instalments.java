package cases;

public final class Instalments {
    private Instalments() {
    }

    /** With {@code +} for {@code -}, the loop ends once the debt overflows. */
    public static int oddDays(int debt, int payment, int week) {
        int count = 0;
        while (debt > 0) {
            debt = debt - payment; // expect: arithmetic missed [- -> +]
            count += debt % week % 3 % 2;
        }
        return count;
    }
}
