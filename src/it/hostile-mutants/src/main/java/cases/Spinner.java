package cases;

class Spinner implements Runnable {
    private volatile boolean stopped;

    void stop() {
        stopped = true;
    }

    void startStopped() {
        stop(); // expect: call missed [stop(); -> ]
        Thread thread = new Thread(this);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        while (!stopped) {}
    }

    static String name() {
        return "spinner";
    }
}
