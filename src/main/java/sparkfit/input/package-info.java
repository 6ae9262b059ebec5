/** One reader per format. Each value remembers where it was written. */
@NullMarked
package sparkfit.input;

import org.jspecify.annotations.NullMarked;
