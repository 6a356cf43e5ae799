/** What compilers and an unmutated run of the tests say of a change. */
@NullMarked
package dev.mutastic.core.check;

import org.jspecify.annotations.NullMarked;
