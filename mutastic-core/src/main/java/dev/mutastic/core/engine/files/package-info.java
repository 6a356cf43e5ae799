/**
 * Keeps the user's files whole: copies each before tests change it, and puts it back afterwards.
 */
@NullMarked
package dev.mutastic.core.engine.files;

import org.jspecify.annotations.NullMarked;
