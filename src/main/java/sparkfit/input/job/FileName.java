package sparkfit.input.job;

import java.util.Locale;
import java.util.Set;

/** What a file's name tells of its content. A suffix that only marks a template or a sample is looked past. */
public record FileName(String stem, Kind kind) {
    private static final Set<String> TEMPLATES =
            Set.of("j2", "jinja", "jinja2", "tpl", "tmpl", "tftpl", "template", "erb", "in", "example", "sample");

    /** The kinds of file. All but {@code OTHER} are worth opening when they are met in a folder. */
    public enum Kind {
        SHELL("sh bash ksh zsh"),
        PROPERTIES("conf properties props cfg"),
        DATA("yaml yml json"),
        /** May set sizing keys, in a form that is not read. */
        CODE("py scala sc java kt groovy r ipynb sql hql tf tfvars hcl xml toml ini mk bat cmd ps1"),
        /** Has no extension. */
        BARE(""),
        OTHER("");

        private final String extensions;

        Kind(String extensions) {
            this.extensions = " " + extensions + " ";
        }
    }

    public static FileName of(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
                .toLowerCase(Locale.ROOT);
        int dot = name.lastIndexOf('.');
        if (dot >= 0 && TEMPLATES.contains(name.substring(dot + 1))) {
            name = name.substring(0, dot);
            dot = name.lastIndexOf('.');
        }
        if (dot < 0) {
            return new FileName(name, name.matches("makefile|dockerfile|jenkinsfile") ? Kind.CODE : Kind.BARE);
        }
        String extension = " " + name.substring(dot + 1) + " ";
        for (Kind kind : Kind.values()) {
            if (kind.extensions.contains(extension)) {
                return new FileName(name.substring(0, dot), kind);
            }
        }
        return new FileName(name.substring(0, dot), Kind.OTHER);
    }

    /** Whether the name says that the file is of this kind, or says nothing. */
    public boolean mayBe(Kind wanted) {
        return kind == wanted || kind == Kind.BARE || kind == Kind.OTHER;
    }
}
