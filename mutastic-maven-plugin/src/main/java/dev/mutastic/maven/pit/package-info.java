/** Takes over the settings of a pom that configures PIT and not us. */
@NullMarked
package dev.mutastic.maven.pit;

import org.jspecify.annotations.NullMarked;
