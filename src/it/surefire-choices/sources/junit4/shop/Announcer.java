package shop;

import org.junit.runner.Description;
import org.junit.runner.notification.RunListener;

public class Announcer extends RunListener {
    @Override
    public void testRunStarted(Description all) {
        Log.write("the listener hears the run start");
    }
}
