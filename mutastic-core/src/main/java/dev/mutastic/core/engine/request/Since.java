package dev.mutastic.core.engine.request;

import java.nio.file.Path;

/**
 * What a change is measured from.
 *
 * @param start the folder that the build was started on; the ref is one of that folder's repository
 */
public record Since(String ref, Path start) {}
