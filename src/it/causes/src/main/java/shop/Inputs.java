package shop;

/** Its tests check exactly, but never give the input that matters. */
public class Inputs {
    public boolean shipsFree(int total) {
        // because never-differed: the two sides of `>=` are equal (both 50)
        return total >= 50; // expect: boundary missed [>= -> >]
    }

    public int withFee(int price, int fee) {
        // because never-differed: the right operand is not 0
        return price + fee;
    }

    public String code(String typed) {
        // because never-differed: A new input
        return typed.trim();
    }

    public int reserve(int count) {
        // because never-differed: A new input
        requirePositive(count);
        return count;
    }

    private static void requirePositive(int count) {
        if (count == 0) {
            throw new IllegalArgumentException("nothing to reserve");
        }
    }
}
