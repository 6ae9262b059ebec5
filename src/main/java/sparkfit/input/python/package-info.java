/** Finds the jobs in Python source by working out its values. Nothing is ever run or imported. */
@NullMarked
package sparkfit.input.python;

import org.jspecify.annotations.NullMarked;
