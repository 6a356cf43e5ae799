/** What a review of a change decided and found. */
@NullMarked
package dev.mutastic.events.model.review;

import org.jspecify.annotations.NullMarked;
