package sparkfit.input.shell;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import sparkfit.input.text.Word;

/** Follows a script's conditions and loops, so that a variable set in one is known inside it and not after it. */
final class Branches {
    /** What becomes of the variables that a block sets. */
    private enum Kind {
        /** Braces that always run: they stay. */
        GROUP,
        /** What may or may not run: they are unknown after it. */
        BRANCH,
        /** The rest of a function after a {@code return}, which is a branch that ends with the function. */
        REST,
        /** They end with it. */
        SUBSHELL
    }

    /** An open block, and the values that its finished arms gave. */
    private record Block(Kind kind, List<Map<String, List<Word>>> arms) {}

    /** Beside these operators a command may be left out, or runs in a shell of its own. */
    private static final Set<String> BEFORE_UNCERTAIN = Set.of("&&", "||", "|", "|&");

    private static final Set<String> AFTER_UNCERTAIN = Set.of("|", "|&", "&");

    private final Variables variables;
    private final Budget budget;
    private final Deque<Block> blocks = new ArrayDeque<>();
    private boolean inPattern;
    private boolean uncertain;
    private boolean returned;

    Branches(Variables variables, Budget budget) {
        this.budget = budget;
        this.variables = variables;
    }

    /** Follows a command's keywords and operator, and hands on the simple command between them. */
    void follow(Command whole, Consumer<Command> simple) {
        if (returned && blocks.size() == 1 && innermostIs(Kind.GROUP)) {
            open(Kind.REST);
        }
        Command command = whole;
        while (!command.words().isEmpty() && (!inPattern || command.word(0).equals("esac")) && keyword(command)) {
            command = command.without(1);
        }
        if (inPattern) {
            inPattern = !command.end().equals(")");
        } else {
            run(command, simple);
            operator(command);
        }
        uncertain = BEFORE_UNCERTAIN.contains(command.end());
    }

    void closeAll() {
        while (!blocks.isEmpty()) {
            close(false);
        }
    }

    private void run(Command command, Consumer<Command> simple) {
        if (command.words().isEmpty()) {
            return;
        }
        budget.reach(command.words().get(0).letter(0));
        returned |= command.word(0).equals("return");
        if (uncertain || AFTER_UNCERTAIN.contains(command.end())) {
            open(Kind.BRANCH);
            simple.accept(command);
            close(false);
        } else {
            simple.accept(command);
        }
    }

    private void operator(Command command) {
        if (command.end().equals(";;") || command.end().equals(";&")) {
            nextArm();
            inPattern = true;
        } else if (command.end().equals("(")) {
            open(Kind.SUBSHELL);
        } else if (command.end().equals(")") && innermostIs(Kind.SUBSHELL)) {
            close(false);
        }
    }

    private boolean keyword(Command command) {
        budget.reach(command.words().get(0).letter(0));
        switch (command.word(0)) {
            case "if", "do" -> open(Kind.BRANCH);
            case "case" -> {
                open(Kind.BRANCH);
                inPattern = true;
            }
            case "{" -> {
                open(uncertain ? Kind.BRANCH : Kind.GROUP);
                uncertain = false;
            }
            case "else", "elif" -> nextArm();
            case "fi", "done", "esac", "}" -> {
                if (innermostIs(Kind.REST)) {
                    close(false);
                }
                close(!AFTER_UNCERTAIN.contains(command.end()));
                inPattern = false;
            }
            default -> {
                return List.of("then", "while", "until", "!").contains(command.word(0));
            }
        }
        return true;
    }

    private boolean innermostIs(Kind kind) {
        return !blocks.isEmpty() && blocks.element().kind() == kind;
    }

    private void open(Kind kind) {
        budget.checkDepth(blocks.size() + 1);
        blocks.push(new Block(kind, new ArrayList<>()));
        variables.openBranch();
    }

    private void nextArm() {
        if (!blocks.isEmpty()) {
            blocks.element().arms().add(variables.leaveBranch());
            variables.openBranch();
        }
    }

    private void close(boolean inThisShell) {
        if (blocks.isEmpty()) {
            return;
        }
        Block block = blocks.pop();
        Map<String, List<Word>> last = variables.leaveBranch();
        if (block.kind() == Kind.GROUP && inThisShell) {
            last.forEach(variables::set);
        } else if (block.kind() != Kind.SUBSHELL) {
            block.arms().add(last);
            block.arms().forEach(arm -> variables.merge(arm, budget.place()));
        }
    }
}
