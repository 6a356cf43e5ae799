/** Works out from the compiled tests what each one's assertions depend on. */
@NullMarked
package dev.mutastic.core.advice.oracle;

import org.jspecify.annotations.NullMarked;
