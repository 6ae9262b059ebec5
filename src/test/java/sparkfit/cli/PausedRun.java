package sparkfit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The command in a JVM of its own, which a debugger has stopped just before it renames a file into place. */
record PausedRun(Process process, VirtualMachine machine) implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    static PausedRun beforeRename(Path cache, Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=" + LOOPBACK + ":0",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("SPARKFIT_CACHE", cache.toString());
        Process process = builder.start();
        try {
            PausedRun run = new PausedRun(process, attach(process));
            run.runToRename();
            return run;
        } catch (Exception | AssertionError failure) {
            process.destroyForcibly();
            throw failure;
        }
    }

    /** Sends SIGKILL. */
    void kill() throws InterruptedException {
        assertThat(process.destroyForcibly().waitFor()).isEqualTo(128 + 9);
    }

    /** Lets it run to its end, and returns the exit code. */
    int finish() throws InterruptedException {
        machine.dispose();
        return process.waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private static VirtualMachine attach(Process process) throws Exception {
        String listening = process.inputReader(UTF_8).readLine();
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.name().equals("com.sun.jdi.SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> address = socket.defaultArguments();
        address.get("hostname").setValue(LOOPBACK);
        address.get("port").setValue(listening.substring(listening.lastIndexOf(' ') + 1));
        return socket.attach(address);
    }

    /** Throws if the command ends without renaming anything. */
    private void runToRename() throws InterruptedException {
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter(Files.class.getName());
        loading.enable();
        machine.classesByName(Files.class.getName()).forEach(this::stopAtMove);
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof BreakpointEvent) {
                    return;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    stopAtMove(loaded.referenceType());
                }
            }
            events.resume();
        }
    }

    private void stopAtMove(ReferenceType files) {
        machine.eventRequestManager()
                .createBreakpointRequest(files.methodsByName("move").get(0).location())
                .enable();
    }
}
