package sparkfit.input.python;

import java.util.List;

/**
 * A node of a parsed file. It holds nothing native, so that files and threads can share it.
 *
 * @param type as tree-sitter's grammar of Python calls it
 * @param role the field of its parent that it fills, or the empty text
 * @param word the text of an identifier
 */
record Syntax(String type, String role, int start, int end, String word, List<Syntax> children) {
    static final Syntax ABSENT = new Syntax("", "", 0, 0, "", List.of());

    boolean is(String other) {
        return type.equals(other);
    }

    boolean present() {
        return !type.isEmpty();
    }

    /** The first child in this role, or {@link #ABSENT}. */
    Syntax get(String wanted) {
        for (Syntax child : children) {
            if (child.role.equals(wanted)) {
                return child;
            }
        }
        return ABSENT;
    }

    List<Syntax> all(String wanted) {
        return children.stream().filter(child -> child.role.equals(wanted)).toList();
    }

    List<Syntax> ofType(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    Syntax first() {
        return children.isEmpty() ? ABSENT : children.get(0);
    }

    Syntax last() {
        return children.isEmpty() ? ABSENT : children.get(children.size() - 1);
    }
}
