/** {@code index.html}: the run as data, with the scripts and styles that show it in a browser. */
@NullMarked
package dev.mutastic.aggregator.page;

import org.jspecify.annotations.NullMarked;
