/** The review, with its stages across the modules of a build. */
@NullMarked
package dev.mutastic.session.review;

import org.jspecify.annotations.NullMarked;
