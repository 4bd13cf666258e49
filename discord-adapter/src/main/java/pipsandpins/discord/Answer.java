package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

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

    /** Discord must be answered, so where the bot would be silent its toast is shown in private. */
    CompletableFuture<?> give(Reply given) {
        Reply reply = given.place() == Reply.Simply.NOWHERE ? Reply.privately(Text.plain(given.toast())) : given;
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
        boolean spinner = !(event instanceof ComponentInteraction);
        if (!spinner && !edit) {
            return followUp.get();
        }
        // The spinner is public and cannot be made private, so it goes first. Someone may have deleted it already.
        CompletableFuture<Message> inPlace = privately
                ? hook.deleteOriginal().submit().thenCompose(gone -> followUp.get())
                : hook.editOriginal(message.edit()).submit();
        return inPlace.exceptionallyCompose(
                failure -> Failures.deleted(failure) ? followUp.get() : CompletableFuture.failedFuture(failure));
    }

    /** The pressed message was deleted under the presser's finger. */
    private CompletableFuture<Void> repost(Throwable failure, Reply reply, Messages message) {
        if (!Failures.deleted(failure)) {
            return CompletableFuture.failedFuture(failure);
        }
        boolean answered = api.answerAgain(
                event.getId(), event.getToken(), message.withoutFiles().toData());
        return !answered && event.isFromAttachedGuild()
                ? posts.send(requireNonNull(event.getGuild()), requireNonNull(event.getChannelId()), reply)
                        .thenRun(() -> {})
                : CompletableFuture.completedFuture(null);
    }
}
