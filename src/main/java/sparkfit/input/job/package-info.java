/** What the readers of all job formats share. */
@NullMarked
package sparkfit.input.job;

import org.jspecify.annotations.NullMarked;
