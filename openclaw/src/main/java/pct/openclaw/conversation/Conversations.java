package pct.openclaw.conversation;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.Ids;

/**
 * Routes each message to its conversation. The turns of one conversation are queued, and conversations run in parallel.
 */
public final class Conversations {
    /** How often a listener must write to its client, so that a dropped request is noticed. */
    public static final Duration PULSE = Duration.ofMillis(500);

    private static final int MAX_WAITING = 20;

    private final ConversationContext context;
    private final Windows windows;
    private final ExecutorService turns = Executors.newCachedThreadPool();
    private final Map<String, List<Queued>> queues = new HashMap<>();

    private record Queued(Exchange exchange, CompletableFuture<Void> done) {}

    /** Only one instance may use a state folder at a time. The caller must ensure that. */
    public Conversations(ConversationContext context) {
        this.context = context;
        this.windows = new Windows(context.settings());
        context.session().clear();
    }

    /** Starts or rejoins a message's turn. {@code conversation} is any text: only its hash goes into paths and windows' names. */
    public Exchange.Listener send(String conversation, Path folder, ChatMessage message) {
        String key = Ids.of(conversation);
        latest(key).ifPresent(last -> last.awaitDrop(message, PULSE.multipliedBy(3)));
        return rejoinOrQueue(key, folder, message);
    }

    /** The language of pct's own notices. */
    public Language language() {
        return context.language();
    }

    /** Closes idle windows, and forgets old answers. Call it every second or so. */
    public void tidy() {
        synchronized (this) {
            queues.values()
                    .forEach(queue -> queue.removeIf(queued -> queued.exchange().isStale()));
            queues.values().removeIf(List::isEmpty);
        }
        windows.closeIdle();
    }

    private synchronized Optional<Exchange> latest(String key) {
        return queues.getOrDefault(key, List.of()).stream()
                .reduce((earlier, later) -> later)
                .map(Queued::exchange);
    }

    private synchronized Exchange.Listener rejoinOrQueue(String key, Path folder, ChatMessage message) {
        List<Queued> queue = queues.computeIfAbsent(key, none -> new ArrayList<>());
        for (int i = queue.size() - 1; i >= 0; i--) {
            Optional<Exchange.Listener> rejoined = queue.get(i).exchange().rejoin(message);
            if (rejoined.isPresent()) {
                return rejoined.get();
            }
        }
        // A new message means that finished answers are no longer needed.
        queue.removeIf(queued -> queued.done().isDone());
        if (queue.size() > MAX_WAITING) {
            throw PctException.of(ErrorKind.REFUSED, "conversation.queueFull", MAX_WAITING);
        }
        Exchange exchange = new Exchange(message);
        Exchange.Listener listener = exchange.listen();
        CompletableFuture<Void> ahead = queue.isEmpty()
                ? CompletableFuture.completedFuture(null)
                : queue.get(queue.size() - 1).done();
        queue.add(new Queued(exchange, ahead.whenCompleteAsync((ok, failed) -> runTurn(key, folder, exchange), turns)));
        return listener;
    }

    private void runTurn(String key, Path folder, Exchange exchange) {
        try {
            if (exchange.awaitListener()) {
                windows.reserve(key, exchange::isAbandoned).ifPresent(lease -> {
                    try (lease) {
                        new Conversation(key, folder, context, lease).answer(exchange);
                    }
                });
            }
        } catch (RuntimeException failure) {
            exchange.add(AnswerPart.notice(PctException.from(failure).message(), language()));
        } finally {
            exchange.end();
        }
    }
}
