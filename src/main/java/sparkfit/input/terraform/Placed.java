package sparkfit.input.terraform;

import java.util.Comparator;
import sparkfit.input.evaluated.Evaluated;
import sparkfit.input.terraform.hcl.Block;
import sparkfit.input.terraform.hcl.Value;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;

/** Hands values over to the readers, so that each list and mapping stands within one block of the audited file. */
record Placed(Source file, Block block) {
    Evaluated of(Value value) {
        return of(value, Evaluated.place(file, block.start()));
    }

    private Evaluated of(Value value, SourceChar at) {
        if (value instanceof Scalar scalar) {
            return new Evaluated.Scalar(at, scalar.text());
        }
        if (value instanceof Unknown unknown) {
            return new Evaluated.Scalar(at, unknown.text());
        }
        if (value instanceof Items) {
            return new Evaluated.Items(
                    at,
                    value.items().stream()
                            .map(item -> of(item, start(item, at)))
                            .toList());
        }
        if (value instanceof Fields map) {
            return new Evaluated.Entries(
                    at,
                    Evaluated.place(file, block.end()),
                    map.fields().values().stream()
                            .filter(field -> !field.key().isEmpty() && !(field.value() instanceof Null))
                            .sorted(Comparator.comparingInt(
                                    field -> within(field.key().first(), at).offset()))
                            .map(field -> entry(field, at))
                            .toList());
        }
        return new Evaluated.Nothing(at);
    }

    private Evaluated.Entry entry(Field field, SourceChar outer) {
        SourceChar at = within(field.key().first(), outer);
        return new Evaluated.Entry(field.name(), at, of(field.value(), at));
    }

    /** An item of a list starts where its first key is written. */
    private SourceChar start(Value item, SourceChar outer) {
        return item instanceof Fields map
                ? map.fields().values().stream()
                        .filter(field -> !field.key().isEmpty())
                        .map(field -> within(field.key().first(), outer))
                        .min(Comparator.comparingInt(SourceChar::offset))
                        .orElse(outer)
                : outer;
    }

    private SourceChar within(SourceChar place, SourceChar otherwise) {
        return place.source() == file && place.offset() >= block.start() && place.offset() <= block.end()
                ? place
                : otherwise;
    }
}
