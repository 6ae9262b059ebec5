package sparkfit.input.shell;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import sparkfit.input.text.Letter;
import sparkfit.input.text.Word;

/** Follows a script's conditions and loops, so that a variable set in one is known inside it and not after it. */
final class Branches {
    /** An open {@code if}, {@code case} or loop, and the values that its finished arms gave. */
    private record Block(Letter start, List<Map<String, List<Word>>> arms) {}

    private final Variables variables;
    private final Deque<Block> blocks = new ArrayDeque<>();
    private boolean inPattern;

    Branches(Variables variables) {
        this.variables = variables;
    }

    /** Follows the keywords that start a command, and returns the rest of it. */
    Command enter(Command whole) {
        Command command = whole;
        while (!command.words().isEmpty() && (!inPattern || command.word(0).equals("esac")) && keyword(command)) {
            command = command.without(1);
        }
        if (inPattern) {
            inPattern = !command.end().equals(")");
            return command.without(command.words().size());
        }
        return command;
    }

    /** Follows the operator that ends a command. */
    void leave(Command command) {
        if (command.end().equals(";;") || command.end().equals(";&")) {
            nextArm();
            inPattern = true;
        }
    }

    /** Runs a command that depends on the one before it. */
    void maybe(Letter start, Runnable command) {
        open(start);
        command.run();
        close();
    }

    void closeAll() {
        while (!blocks.isEmpty()) {
            close();
        }
    }

    private boolean keyword(Command command) {
        Letter start = command.words().get(0).letter(0);
        switch (command.word(0)) {
            case "if", "do" -> open(start);
            case "case" -> {
                open(start);
                inPattern = true;
            }
            case "else", "elif" -> nextArm();
            case "fi", "done", "esac" -> {
                close();
                inPattern = false;
            }
            default -> {
                return List.of("then", "while", "until", "{", "}", "!").contains(command.word(0));
            }
        }
        return true;
    }

    private void open(Letter start) {
        blocks.push(new Block(start, new ArrayList<>()));
        variables.openBranch();
    }

    private void nextArm() {
        if (!blocks.isEmpty()) {
            blocks.element().arms().add(variables.leaveBranch());
            variables.openBranch();
        }
    }

    private void close() {
        if (!blocks.isEmpty()) {
            Block block = blocks.pop();
            block.arms().add(variables.leaveBranch());
            block.arms().forEach(arm -> variables.merge(arm, block.start()));
        }
    }
}
