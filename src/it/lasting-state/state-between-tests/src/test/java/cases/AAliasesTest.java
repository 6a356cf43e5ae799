package cases;

import org.junit.jupiter.api.Test;

class AAliasesTest {
    @Test
    void logs() throws Exception {
        Aliases.log(4);
    }
}
