/** The goals, apart from the review. */
@NullMarked
package dev.mutastic.session.goal;

import org.jspecify.annotations.NullMarked;
