/** Reads the YAML files that people edit by hand, and names the line of every fault. */
@NullMarked
package dev.mutastic.events.yaml;

import org.jspecify.annotations.NullMarked;
