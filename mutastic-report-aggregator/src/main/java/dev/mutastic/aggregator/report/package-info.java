/** The report files, each made from a run's events and the sources alone. */
@NullMarked
package dev.mutastic.aggregator.report;

import org.jspecify.annotations.NullMarked;
