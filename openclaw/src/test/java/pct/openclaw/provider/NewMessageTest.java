package pct.openclaw.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pct.openclaw.conversation.ChatMessage;
import pct.system.state.Json;

class NewMessageTest {
    private static final String TIME = "[Sat 2026-12-26 09:31 UTC] ";
    private static final String INFO =
            "Conversation info: ⟦openclaw:ctx⟧\n```json\n{\"sender\":{\"id\":\"1\"}}\n```\n\n";
    private static final String QUEUED =
            "[Queued user message from a previous active turn; preserved as context only.]\n";
    private static final String GO_ON =
            "Continue the current task from the existing transcript, preserving completed work. Do not restart.";
    private static final String CONTEXT = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>\n\"{\\\"message_id\\\":\\\"77\\\"}\"";

    static Stream<Arguments> lastMessages() {
        return Stream.of(
                arguments(TIME + INFO + "hello\n\n  there\n\nRuntime: agent=main | host=x", "hello\n\n  there", false),
                arguments(TIME + INFO + "hello\nRuntime: agent=main | host=x", "hello", false),
                arguments(TIME + QUEUED + "slow\n\nwork\n\n" + GO_ON, "slow\n\nwork", true),
                arguments(TIME + GO_ON, "earlier", true),
                arguments(TIME + QUEUED + "delete it\n\n" + INFO + "keep it", "keep it", false),
                arguments(
                        "Continue the current task from the existing transcript, fast",
                        "Continue the current task from the existing transcript, fast",
                        false),
                arguments("my ⟦openclaw:ctx⟧\nwords\n\nstay", "my ⟦openclaw:ctx⟧\nwords\n\nstay", false),
                arguments(
                        "[media attached: /a.pdf (application/pdf)]\nread",
                        "[media attached: /a.pdf (application/pdf)]\nread",
                        false));
    }

    @ParameterizedTest
    @MethodSource("lastMessages")
    void onlyTheUsersNewWordsAreLeft(String last, String text, boolean isRepeat) {
        ArrayNode messages = Json.array();
        messages.addObject().put("role", "system").put("content", "You are OpenClaw.");
        Stream.of("earlier", last, CONTEXT)
                .forEach(content -> messages.addObject().put("role", "user").put("content", content));

        assertThat(NewMessage.in(messages, "opus"))
                .isEqualTo(new ChatMessage(Optional.of("77"), text, List.of(), "opus", isRepeat));
    }
}
