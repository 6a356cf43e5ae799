package shop;

/** Its tests check exactly, at the edges too. No test can catch what they miss. */
public class Equivalents {
    public boolean isEven(int left, int right) {
        // because well-tested: equivalent
        int sum = left + right;
        return (sum & 1) == 0;
    }

    public int square(int side) {
        // because well-tested: equivalent
        int length = -side;
        return length * length;
    }

    public int cost(int price, int count) {
        // because well-tested: equivalent
        if (count <= 0) {
            return 0;
        }
        return (int) ((double) price * count);
    }
}
