/** Turns a job and its cluster into {@link sparkfit.engine.Advice}. */
@NullMarked
package sparkfit.engine;

import org.jspecify.annotations.NullMarked;
