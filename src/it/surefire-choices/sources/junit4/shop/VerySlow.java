package shop;

public interface VerySlow extends Slow {}
