/** What the goals do with modules: prepare them, run their mutants and read their results. */
@NullMarked
package dev.mutastic.maven.job;

import org.jspecify.annotations.NullMarked;
