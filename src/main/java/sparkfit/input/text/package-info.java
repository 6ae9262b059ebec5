/** Text that remembers where each character was written, so that a value can be traced to its line and edited in place. */
@NullMarked
package sparkfit.input.text;

import org.jspecify.annotations.NullMarked;
