/** The commands. They parse arguments, call the library and print. */
@NullMarked
package sparkfit.cli;

import org.jspecify.annotations.NullMarked;
