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
        String jar = "target/" + System.getProperty("jar") + ".jar";
        Process till = new ProcessBuilder(java, "-cp", jar, "shop.Till").start();
        assertEquals('1', till.getInputStream().read());
    }
}
