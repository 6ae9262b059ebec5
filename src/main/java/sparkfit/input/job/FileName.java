package sparkfit.input.job;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file's name says about its content. An ending such as {@code .j2} or {@code .sample} is ignored. */
public record FileName(String stem, Kind kind) {
    private static final Set<String> TEMPLATES =
            Set.of("j2", "jinja", "jinja2", "tpl", "tmpl", "tftpl", "template", "erb", "in", "example", "sample");

    private static final Set<String> BUILD_FILES = Set.of("dockerfile", "jenkinsfile");
    private static final Pattern PROJECT_DOCUMENT = Pattern.compile(
            "(?i)(readme|licen[cs]e|copying|notice|changelog|changes|contributing|authors)(\\.(txt|md|rst))?");

    /** The kinds of file. */
    public enum Kind {
        SHELL("sh bash ksh zsh"),
        MAKE("mk make"),
        CRON("cron crontab"),
        PROPERTIES("conf properties props cfg"),
        DATA("yaml yml json"),
        /** May set sizing keys, in a form that is not read. */
        CODE("py scala sc java kt groovy r ipynb sql hql tf tfvars hcl xml toml ini bat cmd ps1"),
        /** Written for people, or by a program as it ran. A figure in it sizes no job. */
        PROSE("md markdown mdx rst adoc asciidoc tex rtf html htm svg log out err diff patch"),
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
        if (isProjectDocument(name) || name.equals("stdout") || name.equals("stderr")) {
            return new FileName(dot < 0 ? name : name.substring(0, dot), Kind.PROSE);
        }
        if (name.equals("makefile") || name.equals("gnumakefile")) {
            return new FileName(name, Kind.MAKE);
        }
        if (dot < 0) {
            return new FileName(name, BUILD_FILES.contains(name) ? Kind.CODE : Kind.BARE);
        }
        String extension = " " + name.substring(dot + 1) + " ";
        for (Kind kind : Kind.values()) {
            if (kind.extensions.contains(extension)) {
                return new FileName(name.substring(0, dot), kind);
            }
        }
        return new FileName(name.substring(0, dot), Kind.OTHER);
    }

    /** Whether a file of this name is one that most repositories have, such as a README or a licence. */
    public static boolean isProjectDocument(String name) {
        return PROJECT_DOCUMENT.matcher(name).matches();
    }

    /** The kind of a file that the user named. It may hold a job even if it has the name of a document. */
    public FileName named() {
        return kind == Kind.PROSE ? new FileName(stem, Kind.OTHER) : this;
    }

    /** Whether the name says that the file is of this kind, or says nothing. */
    public boolean mayBe(Kind wanted) {
        return kind == wanted || kind == Kind.BARE || kind == Kind.OTHER;
    }
}
