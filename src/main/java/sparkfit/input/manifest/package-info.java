/** Jobs in the YAML and JSON of Kubernetes operators, EMR, Dataproc, Databricks and Livy. */
@NullMarked
package sparkfit.input.manifest;

import org.jspecify.annotations.NullMarked;
