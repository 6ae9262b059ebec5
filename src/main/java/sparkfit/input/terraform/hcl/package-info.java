/** Terraform's language: its syntax, its values and its functions. What cannot be worked out is an unknown value. */
@NullMarked
package sparkfit.input.terraform.hcl;

import org.jspecify.annotations.NullMarked;
