/** The values that a program or a template gives, in a form that the readers of manifests take. */
@NullMarked
package sparkfit.input.evaluated;

import org.jspecify.annotations.NullMarked;
