/** Writes files safely, and reads those that are packed with the classes. */
@NullMarked
package sparkfit.files;

import org.jspecify.annotations.NullMarked;
