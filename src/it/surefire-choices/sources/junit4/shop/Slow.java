package shop;

public interface Slow {}
