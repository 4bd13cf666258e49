package pipsandpins.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;

/** Keeps one member from filling a channel with replies that only show something. */
final class ReplyFloodGuard {
    private static final int MOST_A_MINUTE = 5;
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_USERS = 20_000;

    private record Key(Channel channel, String member) {}

    /** A reply sent in the last minute. The "shown already" notice is listed too, to limit it to one a minute. */
    private record Shown(int content, long nanos, boolean notice) {}

    private final Cache<Key, List<Shown>> lately = Caffeine.newBuilder()
            .maximumSize(MOST_USERS)
            .expireAfterAccess(MINUTE)
            .executor(Runnable::run)
            .build();

    /** The reply to a request that changed nothing, or what it becomes if it is the same again or one too many. */
    Reply limited(Request request, Call call, Reply reply, long now) {
        boolean whispers = call.lacks(Request.Ability.WHISPER).isEmpty();
        if (call.server().privateChat() || request.context().backlog() || !newMessageForAll(request, reply, whispers)) {
            return reply;
        }
        Key key = new Key(call.channel(), call.callerId());
        List<Shown> shown = new ArrayList<>(lately.asMap().getOrDefault(key, List.of()));
        shown.removeIf(old -> now - old.nanos() >= MINUTE.toNanos());
        lately.put(key, shown);
        int content = Objects.hash(
                reply.text(),
                reply.buttons().stream()
                        .flatMap(List::stream)
                        .map(Button::label)
                        .toList());
        if (shown.size() < MOST_A_MINUTE && shown.stream().noneMatch(old -> old.content() == content)) {
            shown.add(new Shown(content, now, false));
            return reply;
        }
        if (whispers) {
            return reply.movedTo(Reply.Simply.PRIVATE);
        }
        Text notice = call.words().text("engine.shown-already");
        if (shown.stream().anyMatch(Shown::notice)) {
            return Reply.SILENCE.withToast(notice);
        }
        shown.add(new Shown(0, now, true));
        return Reply.privately(notice);
    }

    /**
     * Whether the reply adds a message that the whole channel sees. Without private messages a PRIVATE reply does too,
     * unless it is a short answer to a press, which becomes a toast.
     */
    private static boolean newMessageForAll(Request request, Reply reply, boolean whispers) {
        if (reply.place() == Reply.Simply.PRIVATE) {
            return !whispers && !(request.input() instanceof Input.Press && reply.brief());
        }
        return reply.place() == Reply.Simply.PUBLIC
                || (reply.place() instanceof Reply.Board board && board.stage() == Reply.Stage.FRESH);
    }
}
