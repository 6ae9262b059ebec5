package sparkfit.conformance.yarn;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.yarn.event.DrainDispatcher;
import org.apache.hadoop.yarn.event.Event;
import org.apache.hadoop.yarn.event.EventHandler;

/** Handles YARN's events in order on the thread that waits for them, where its parent would spin until another has. */
final class CallerDispatcher extends DrainDispatcher {
    private final Queue<Event<?>> events = new ConcurrentLinkedQueue<>();

    @Override
    public EventHandler<Event> getEventHandler() {
        return events::add;
    }

    @Override
    public void await() {
        for (Event<?> event = events.poll(); event != null; event = events.poll()) {
            dispatch(event);
        }
    }
}
