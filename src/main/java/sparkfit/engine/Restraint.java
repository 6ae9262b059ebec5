package sparkfit.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps a correction to the rules that the user asked for, as {@code fix --only} does. With none named, all count. */
final class Restraint {
    private final Set<String> only;
    private final Set<String> firstRaised = new HashSet<>();
    private boolean started;

    Restraint(Set<String> only) {
        this.only = only;
    }

    /** Takes down which rules object to the job as it was written. Later calls change nothing. */
    void noteFirstPass(List<Note> notes) {
        if (!started && !only.isEmpty()) {
            notes.stream()
                    .filter(note -> note.rule().steers())
                    .forEach(note -> firstRaised.add(note.rule().id()));
        }
        started = true;
    }

    /** Whether the note may drive a change. One that an asked-for change would keep from starting must be mended too. */
    boolean drives(Note note) {
        return asked(note)
                || (note.rule().essential() && !firstRaised.contains(note.rule().id()));
    }

    List<Note> driving(List<Note> notes) {
        List<Note> driving = new ArrayList<>(notes);
        driving.removeIf(note -> !drives(note));
        return driving;
    }

    /** Whether the note counts against another shape. A fault that the job has already, and may keep, does not. */
    boolean vetoes(Note note) {
        return asked(note)
                || note.rule().locked()
                || !firstRaised.contains(note.rule().id());
    }

    private boolean asked(Note note) {
        return only.isEmpty() || only.contains(note.rule().id());
    }
}
