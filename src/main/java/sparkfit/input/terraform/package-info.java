/** Finds the Spark jobs that Terraform's resources and modules define. Nothing is ever run. */
@NullMarked
package sparkfit.input.terraform;

import org.jspecify.annotations.NullMarked;
