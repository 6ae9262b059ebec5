/** The library's front door, {@link sparkfit.Advisor}. */
@NullMarked
package sparkfit;

import org.jspecify.annotations.NullMarked;
