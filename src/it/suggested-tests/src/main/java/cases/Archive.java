package cases;

import java.io.File;

public class Archive {
    public static int purge(int days) {
        new File("kept/data.txt").delete();
        return days + 1; // expect: arithmetic uncovered [+ -> -] suggests nothing
    }

    public static int purgeWeeks(int weeks) {
        return purge(weeks * 7); // suggests nothing
    }
}
