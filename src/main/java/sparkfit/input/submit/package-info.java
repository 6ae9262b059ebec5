/** The arguments of spark-submit and its properties files, wherever they are written. */
@NullMarked
package sparkfit.input.submit;

import org.jspecify.annotations.NullMarked;
