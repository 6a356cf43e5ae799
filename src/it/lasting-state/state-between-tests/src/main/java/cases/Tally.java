package cases;

enum Tally {
    HITS;

    int count;

    static void add(String name, int more) {
        valueOf(name).count += more; // expect: arithmetic caught [+= -> -=]
    }
}
