package cases;

import java.util.TimeZone;

class Zones {
    static void inTokyo() {
        TimeZone before = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+09:13")); // expect: call missed [TimeZone.setDefault(TimeZone.getTimeZone("GMT+09:13")); -> ]
        TimeZone.setDefault(before); // expect: call caught [TimeZone.setDefault(before); -> ]
    }
}
