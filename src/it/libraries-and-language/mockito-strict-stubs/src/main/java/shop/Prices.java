package shop;

public interface Prices {
    int rate();
}
