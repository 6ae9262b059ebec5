package sparkfit.input.terraform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import sparkfit.input.terraform.hcl.Json;
import sparkfit.input.terraform.hcl.Scope;
import sparkfit.input.terraform.hcl.Value;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;

/** The values that {@code .tfvars} files give. */
final class VariableFiles {
    private VariableFiles() {}

    static boolean loadsItself(TerraformFile file) {
        return file.name().matches("(terraform|.*\\.auto)\\.tfvars(\\.json)?");
    }

    /** Those that Terraform loads by itself and then {@code more}, each over those before it. */
    static Value values(Reading reading, List<TerraformFile> more) {
        List<TerraformFile> files = new ArrayList<>(reading.folder().variableFiles());
        files.removeIf(file -> !loadsItself(file));
        files.sort(Comparator.comparing(file -> file.name().contains(".auto.")));
        files.addAll(more);
        List<Field> fields = new ArrayList<>();
        for (TerraformFile file : files) {
            Value values = values(file, reading);
            if (values instanceof Fields known) {
                fields.addAll(known.fields().values());
            } else if (values instanceof Unknown broken) {
                fields.clear();
                fields.add(Fields.more(broken));
            }
        }
        return Fields.of(fields);
    }

    private static Value values(TerraformFile file, Reading reading) {
        Source source = reading.source(file);
        if (file.name().endsWith(".json")) {
            return Json.decode(Scalar.of(Text.of(source)));
        }
        Scope scope = new Scope(source, Map.of(), Unknown::new, reading.budget());
        return file.validBody()
                .<Value>map(body -> Blocks.value(body, scope))
                .orElseGet(() -> new Unknown("tfvars", scope.at(0)));
    }
}
