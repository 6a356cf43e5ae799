/** What compilers and an unmutated run of the tests say of a change. */
@NullMarked
package dev.mutastic.core.review.check;

import org.jspecify.annotations.NullMarked;
