/** Says which files a build is made from, and which of them have changed. */
@NullMarked
package dev.mutastic.server.saved;

import org.jspecify.annotations.NullMarked;
