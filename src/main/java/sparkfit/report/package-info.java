/** One writer per format. */
@NullMarked
package sparkfit.report;

import org.jspecify.annotations.NullMarked;
