package sparkfit.input.shell;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import sparkfit.input.text.Word;

/** Follows a script's conditions and loops, so that a variable set in one is known inside it and not after it. */
final class Branches {
    /** What becomes of the variables that a block sets. */
    private enum Kind {
        /** Braces that always run. The variables keep their values. */
        GROUP,
        /** A block that may not run. The variables are unknown after it. */
        BRANCH,
        /** The rest of a function after a {@code return}. It may not run either. */
        REST,
        /** A subshell. Its values are lost when it ends. */
        SUBSHELL
    }

    /** An open block. */
    private static final class Block {
        private final Kind kind;

        /** The condition of its first arm, if it is one that is understood. */
        private final Optional<EmptinessCheck> check;

        /** The values that its finished arms gave. */
        private final List<Map<String, List<Word>>> arms = new ArrayList<>();

        private boolean hasElse;
        private boolean mayBeSkipped;

        Block(Kind kind, Optional<EmptinessCheck> check) {
            this.kind = kind;
            this.check = check;
        }
    }

    /** A command next to one of these operators may be skipped, or runs in a subshell. */
    private static final Set<String> BEFORE_UNCERTAIN = Set.of("&&", "||", "|", "|&");

    private static final Set<String> AFTER_UNCERTAIN = Set.of("|", "|&", "&");

    private final Variables variables;
    private final WorkLimit limit;
    private final Deque<Block> blocks = new ArrayDeque<>();
    private boolean inPattern;
    private boolean uncertain;
    private boolean returned;

    /** What decides whether the command after {@code &&} or {@code ||} runs, if it is understood. */
    private Optional<EmptinessCheck> pending = Optional.empty();

    Branches(Variables variables, WorkLimit limit) {
        this.limit = limit;
        this.variables = variables;
    }

    /** Opens and closes blocks for a command's keywords and operator, and passes on the simple command. */
    void follow(ShellCommand whole, Consumer<ShellCommand> simple) {
        if (returned && blocks.size() == 1 && innermostIs(Kind.GROUP)) {
            open(Kind.REST, Optional.empty());
        }
        ShellCommand command = whole;
        while (!command.words().isEmpty() && (!inPattern || command.word(0).equals("esac")) && keyword(command)) {
            command = command.without(1);
        }
        if (inPattern) {
            inPattern = !command.end().equals(")");
        } else {
            run(command, simple);
            operator(command);
        }
        pending = switch (uncertain || !command.equals(whole) ? "" : command.end()) {
            case "&&" -> EmptinessCheck.of(command);
            case "||" -> EmptinessCheck.of(command).map(EmptinessCheck::negated);
            default -> Optional.empty();
        };
        uncertain = BEFORE_UNCERTAIN.contains(command.end());
    }

    void closeAll() {
        while (!blocks.isEmpty()) {
            close(false);
        }
    }

    private void run(ShellCommand command, Consumer<ShellCommand> simple) {
        if (command.words().isEmpty()) {
            return;
        }
        limit.reach(command.start());
        returned |= command.word(0).equals("return");
        if (uncertain || AFTER_UNCERTAIN.contains(command.end())) {
            open(Kind.BRANCH, pending);
            simple.accept(command);
            close(!AFTER_UNCERTAIN.contains(command.end()));
        } else {
            simple.accept(command);
        }
    }

    private void operator(ShellCommand command) {
        if (command.end().equals(";;") || command.end().equals(";&")) {
            nextArm(false);
            inPattern = true;
        } else if (command.end().equals("(")) {
            open(Kind.SUBSHELL, Optional.empty());
        } else if (command.end().equals(")") && innermostIs(Kind.SUBSHELL)) {
            close(false);
        }
    }

    private boolean keyword(ShellCommand command) {
        limit.reach(command.start());
        switch (command.word(0)) {
            case "if" ->
                open(
                        Kind.BRANCH,
                        uncertain || BEFORE_UNCERTAIN.contains(command.end())
                                ? Optional.empty()
                                : EmptinessCheck.of(command.without(1)));
            case "do" -> open(Kind.BRANCH, Optional.empty());
            case "case" -> {
                open(Kind.BRANCH, Optional.empty());
                inPattern = true;
            }
            case "{" -> {
                open(uncertain ? Kind.BRANCH : Kind.GROUP, pending);
                uncertain = false;
            }
            case "else", "elif" -> nextArm(command.word(0).equals("else"));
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
        return !blocks.isEmpty() && blocks.element().kind == kind;
    }

    private void open(Kind kind, Optional<EmptinessCheck> check) {
        limit.checkDepth(blocks.size() + 1);
        Block block = new Block(kind, check);
        block.mayBeSkipped = uncertain && check.isEmpty();
        blocks.push(block);
        variables.openBranch();
    }

    private void nextArm(boolean isElse) {
        if (!blocks.isEmpty()) {
            blocks.element().arms.add(variables.leaveBranch());
            blocks.element().hasElse = isElse;
            variables.openBranch();
        }
    }

    private void close(boolean inThisShell) {
        if (blocks.isEmpty()) {
            return;
        }
        Block block = blocks.pop();
        Map<String, List<Word>> last = variables.leaveBranch();
        if (block.kind == Kind.GROUP && inThisShell) {
            last.forEach(variables::set);
        } else if (block.kind != Kind.SUBSHELL) {
            block.arms.add(last);
            if (!block.hasElse || block.mayBeSkipped || !inThisShell) {
                block.arms.add(Map.of());
            }
            new BranchMerge(variables, limit.place()).merge(block.arms, block.check.filter(unused -> inThisShell));
        }
    }
}
