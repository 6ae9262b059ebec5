package sparkfit.input.terraform.hcl;

import java.util.List;
import java.util.Map;

/**
 * A block such as {@code resource "aws_glue_job" "daily" {...}}, or a whole file.
 *
 * @param references for a file, each mention of a name such as {@code local.memory}
 */
public record Block(
        String type,
        List<String> labels,
        int start,
        int end,
        Map<String, Attribute> attributes,
        List<Block> blocks,
        List<String> references) {
    /** A name that is given a value. It starts at this offset. */
    public record Attribute(int start, Expression expression) {}

    /** The label at a position, or the empty text. */
    public String label(int index) {
        return index < labels.size() ? labels.get(index) : "";
    }

    public List<Block> blocks(String wanted) {
        return blocks.stream().filter(block -> block.type.equals(wanted)).toList();
    }
}
