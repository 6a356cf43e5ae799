package shop;

import static org.mockito.Mockito.when;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockito.Mock;
import org.mockito.junit.jupiter.MockitoExtension;

@ExtendWith(MockitoExtension.class)
class ExtensionTest {
    @Mock Prices prices;

    @Test
    void usesTheStub() {
        when(prices.rate()).thenReturn(1);
        new Till(prices).byExtension(20);
    }
}
