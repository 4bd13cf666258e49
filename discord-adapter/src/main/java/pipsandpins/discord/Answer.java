package pipsandpins.discord;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.middleman.GuildMessageChannel;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Reply;

/** The answer to one interaction: given directly if the reply is in time, or else after a deferral. */
final class Answer {
    /** Uploading more than this might itself miss the three seconds. */
    private static final int QUICK_UPLOAD_BYTES = 500_000;

    private final IReplyCallback event;
    private final Posts posts;
    private final DiscordApi api;
    private boolean given;
    private @Nullable CompletableFuture<InteractionHook> deferral;

    Answer(IReplyCallback event, Posts posts, DiscordApi api) {
        this.event = event;
        this.posts = posts;
        this.api = api;
    }

    /** Buys time, unless the answer is on its way. */
    synchronized void defer() {
        if (!given && deferral == null) {
            deferral = event instanceof ComponentInteraction press
                    ? press.deferEdit().submit()
                    : event.deferReply().submit();
        }
    }

    CompletableFuture<?> give(Reply reply) {
        Messages message = new Messages(reply);
        if (message.uploadBytes() > QUICK_UPLOAD_BYTES) {
            defer();
        }
        boolean privately = reply.place() == Reply.Simply.PRIVATE;
        boolean edit = replacesPressed(reply.place());
        if (!edit && !privately) {
            posts.note(event.getChannelIdLong(), event.getIdLong());
        }
        Optional<CompletableFuture<InteractionHook>> deferred = claim();
        if (deferred.isPresent()) {
            return deferred.get().thenCompose(hook -> afterDeferral(hook, message, edit, privately));
        }
        if (!edit) {
            return event.reply(message.fresh()).setEphemeral(privately).submit();
        }
        return ((ComponentInteraction) event)
                .editMessage(message.edit())
                .submit()
                .thenAccept(hook -> {})
                .exceptionallyCompose(failure -> repost(failure, reply, message));
    }

    private synchronized Optional<CompletableFuture<InteractionHook>> claim() {
        given = true;
        return Optional.ofNullable(deferral);
    }

    private boolean replacesPressed(Reply.Place place) {
        return event instanceof ComponentInteraction press
                && (place == Reply.Simply.REPLACING
                        || (place instanceof Reply.Board board
                                && board.stage() != Reply.Stage.FRESH
                                && !posts.buried(press.getChannelIdLong(), press.getMessageIdLong())));
    }

    private CompletableFuture<Message> afterDeferral(
            InteractionHook hook, Messages message, boolean edit, boolean privately) {
        Supplier<CompletableFuture<Message>> followUp =
                () -> hook.sendMessage(message.fresh()).setEphemeral(privately).submit();
        if (event instanceof ComponentInteraction) {
            return edit
                    ? hook.editOriginal(message.edit())
                            .submit()
                            .exceptionallyCompose(failure ->
                                    deleted(failure) ? followUp.get() : CompletableFuture.failedFuture(failure))
                    : followUp.get();
        }
        // The spinner is public and cannot be made private, so it goes first.
        return privately
                ? hook.deleteOriginal().submit().thenCompose(gone -> followUp.get())
                : hook.editOriginal(message.edit()).submit();
    }

    /** The pressed message was deleted under the presser's finger. */
    private CompletableFuture<Void> repost(Throwable failure, Reply reply, Messages message) {
        if (!deleted(failure)) {
            return CompletableFuture.failedFuture(failure);
        }
        boolean answered = api.answerAgain(
                event.getId(), event.getToken(), message.withoutFiles().toData());
        return !answered && event.getChannel() instanceof GuildMessageChannel channel
                ? posts.send(channel, reply).thenRun(() -> {})
                : CompletableFuture.completedFuture(null);
    }

    private static boolean deleted(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof ErrorResponseException error
                && error.getErrorResponse() == ErrorResponse.UNKNOWN_MESSAGE;
    }
}
