/** Loads, caches and runs the rules. The only package that imports Drools. */
@NullMarked
package sparkfit.engine;

import org.jspecify.annotations.NullMarked;
