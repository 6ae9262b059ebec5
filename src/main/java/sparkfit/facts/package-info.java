/** The immutable values that rules see: the rule writer's whole vocabulary. */
@NullMarked
package sparkfit.facts;

import org.jspecify.annotations.NullMarked;
