package shop;

import java.util.function.IntPredicate;

public final class Shipping
{
  static IntPredicate empty() { return items->items==0; }

  static IntPredicate heavy()
  {
    return grams ->
    {
      return grams
          > 2000;
    };
  }

  static int cost(int total)
  {
    return total>=50
        ? 0
        : 5;
  }
}
