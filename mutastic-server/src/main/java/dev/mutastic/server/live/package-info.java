/** Answers goals on what is saved now, with workers that are kept from call to call. */
@NullMarked
package dev.mutastic.server.live;

import org.jspecify.annotations.NullMarked;
