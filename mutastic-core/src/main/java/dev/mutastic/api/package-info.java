/** What a plugin operator implements. Nothing in this package changes incompatibly. */
@NullMarked
package dev.mutastic.api;

import org.jspecify.annotations.NullMarked;
