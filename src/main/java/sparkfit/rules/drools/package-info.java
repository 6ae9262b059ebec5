/** Compiles and runs DRL. No other package imports Drools. */
@NullMarked
package sparkfit.rules.drools;

import org.jspecify.annotations.NullMarked;
