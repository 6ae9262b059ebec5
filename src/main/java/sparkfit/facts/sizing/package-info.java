/** What the built-in rules build other shapes from. Team rules need none of it. */
@NullMarked
package sparkfit.facts.sizing;

import org.jspecify.annotations.NullMarked;
