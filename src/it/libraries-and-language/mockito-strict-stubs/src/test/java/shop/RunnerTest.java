package shop;

import static org.mockito.Mockito.when;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.mockito.Mock;
import org.mockito.junit.MockitoJUnitRunner;

@RunWith(MockitoJUnitRunner.class)
public class RunnerTest {
    @Mock Prices prices;

    @Before
    public void stub() {
        when(prices.rate()).thenReturn(1);
    }

    @Test
    public void usesTheStub() {
        new Till(prices).byRunner(20);
    }

    @Test
    public void leavesTheStub() {
        new Till(prices).spare(20);
    }
}
