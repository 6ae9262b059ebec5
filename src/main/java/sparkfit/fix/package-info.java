/** Writes corrected values back into the files that they were read from. */
@NullMarked
package sparkfit.fix;

import org.jspecify.annotations.NullMarked;
