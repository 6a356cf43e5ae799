package cases;

public final class Tally {
    private int count;

    public int peek(boolean counts) {
        int before = count;
        if (counts) { // expect: negate missed [counts -> !counts]
            count = 1;
        }
        return before;
    }

    public int count() {
        return count;
    }
}
