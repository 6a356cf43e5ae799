package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ParcelTest {
    @Test
    void labels() {
        assertTrue(Parcel.fitsLabel("Ada"));
        assertFalse(Parcel.fitsLabel("A name that goes on"));
    }

    @Test
    void prices() {
        assertEquals(10, Parcel.price(Parcel.Speed.STANDARD, 10));
    }

    @Test
    void counts() {
        Parcel.requireCount(3);
    }

    @Test
    void adds() {
        new Parcel().add(250);
    }
}
