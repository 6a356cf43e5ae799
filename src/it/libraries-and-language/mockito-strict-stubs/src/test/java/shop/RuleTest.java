package shop;

import static org.mockito.Mockito.when;
import org.junit.Rule;
import org.junit.Test;
import org.mockito.Mock;
import org.mockito.junit.MockitoJUnit;
import org.mockito.junit.MockitoRule;
import org.mockito.quality.Strictness;

public class RuleTest {
    @Rule public MockitoRule rule = MockitoJUnit.rule().strictness(Strictness.STRICT_STUBS);
    @Mock Prices prices;

    @Test
    public void usesTheStub() {
        when(prices.rate()).thenReturn(1);
        new Till(prices).byRule(20);
    }
}
