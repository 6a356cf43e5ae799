package cases;

enum Planet {
    SMALL(2);

    final int area;

    Planet(int side) {
        area = padded(side);
    }

    static int padded(int side) {
        return side + 5; // expect: arithmetic caught [+ -> -]
    }
}
