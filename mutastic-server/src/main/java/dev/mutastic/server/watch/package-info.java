/** Runs again after each saved edit, and shows which verdicts changed. */
@NullMarked
package dev.mutastic.server.watch;

import org.jspecify.annotations.NullMarked;
