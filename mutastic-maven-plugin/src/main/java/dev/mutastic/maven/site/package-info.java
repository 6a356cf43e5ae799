/** The page that {@code mvn site} gets for the last results. */
@NullMarked
package dev.mutastic.maven.site;

import org.jspecify.annotations.NullMarked;
