package dev.mutastic.core.mutants.operator.library;

import java.util.List;
import java.util.Map;

/** Works on the other end of a list, a deque, or a sorted set or map. */
final class SwapEndOperator extends CallOperator {
    private static final Map<String, String> SWAPS =
            Names.pairs(
                    "getFirst",
                    "getLast",
                    "addFirst",
                    "addLast",
                    "removeFirst",
                    "removeLast",
                    "offerFirst",
                    "offerLast",
                    "pollFirst",
                    "pollLast",
                    "peekFirst",
                    "peekLast",
                    "putFirst",
                    "putLast",
                    "takeFirst",
                    "takeLast",
                    "first",
                    "last",
                    "firstKey",
                    "lastKey",
                    "firstEntry",
                    "lastEntry",
                    "pollFirstEntry",
                    "pollLastEntry",
                    "floor",
                    "ceiling",
                    "floorKey",
                    "ceilingKey",
                    "floorEntry",
                    "ceilingEntry",
                    "lower",
                    "higher",
                    "lowerKey",
                    "higherKey",
                    "lowerEntry",
                    "higherEntry",
                    "headSet",
                    "tailSet",
                    "headMap",
                    "tailMap",
                    "indexOf",
                    "lastIndexOf");

    SwapEndOperator() {
        super(
                "collection/swap-end",
                "Works on the other end of a list, a deque, or a sorted set or map.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        return Owners.isCollection(call) ? Rewrites.rename(call, SWAPS) : List.of();
    }
}
