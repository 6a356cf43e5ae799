/** What a front end implements or makes to describe its project. */
@NullMarked
package dev.mutastic.session.project;

import org.jspecify.annotations.NullMarked;
