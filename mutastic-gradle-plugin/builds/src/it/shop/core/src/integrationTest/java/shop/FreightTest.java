package shop;

class FreightTest {
    @org.junit.jupiter.api.Test
    void thirtyKilosAreHeavy() {
        org.junit.jupiter.api.Assertions.assertTrue(Cart.isHeavy(30));
    }
}
