package shop;

/** Its tests run each method, and drop what comes of it. */
public class Outcomes {
    public String tier(boolean member) {
        // because executed-but-unobserved: OutcomesTest#smoke
        if (member) {
            return "gold";
        }
        return "plain";
    }

    public int points(int spent) {
        // because executed-but-unobserved: does not check the result
        return spent * 3;
    }

    public void admit(boolean banned) {
        // because executed-but-unobserved: OutcomesTest#swallowed
        if (banned) {
            throw new IllegalStateException("banned");
        }
    }
}
