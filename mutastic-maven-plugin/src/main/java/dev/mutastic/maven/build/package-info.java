/** What the running Maven build offers: its lifecycle, its repositories and a module's folders. */
@NullMarked
package dev.mutastic.maven.build;

import org.jspecify.annotations.NullMarked;
