package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillIT {
    @Test
    void addsTheFee() {
        assertEquals(7, Till.withFee(Till.sum(2, 3)));
    }

    @Test
    void runsFromTheJar() throws Exception {
        String java = System.getProperty("java.home") + "/bin/java";
        Process till = new ProcessBuilder(java, "-cp", "target/integration-tests-1.0.jar", "shop.Till").start();
        assertEquals('1', till.getInputStream().read());
    }
}
