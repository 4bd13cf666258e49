package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.components.selections.StringSelectInteraction;
import net.dv8tion.jda.api.requests.restaction.interactions.MessageEditCallbackAction;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/** The answer to one interaction: given directly if the reply is in time, or else after a deferral. */
final class Answer {
    /** Uploading more than this might itself miss the three seconds. */
    private static final int QUICK_UPLOAD_BYTES = 500_000;

    private final IReplyCallback event;
    private final Optional<Message> pressed;
    private final boolean reachable;
    private final boolean forcedPrivate;
    private final Output output;
    private boolean given;
    private @Nullable CompletableFuture<InteractionHook> deferral;

    /**
     * @param reachable whether the bot can get at the channel's messages without an interaction
     * @param forcedPrivate whether Discord will show any new message to the asker alone
     */
    Answer(IReplyCallback event, boolean reachable, boolean forcedPrivate, Output output) {
        this.event = event;
        this.reachable = reachable;
        this.forcedPrivate = forcedPrivate;
        this.output = output;
        pressed = event instanceof ComponentInteraction press ? Optional.of(press.getMessage()) : Optional.empty();
    }

    /** Defers the interaction, so that Discord waits longer, unless it is already answered or deferred. */
    synchronized void defer() {
        if (!given && deferral == null) {
            deferral = event instanceof ComponentInteraction press
                    ? press.deferEdit().submit()
                    : event.deferReply().submit();
        }
    }

    CompletableFuture<?> give(Reply answer) {
        CompletableFuture<?> sent = respond(answer);
        for (Reply board : answer.posts()) {
            sent = sent.thenCompose(
                    done -> editedInPlace(answer, board) ? CompletableFuture.completedFuture(null) : followUp(board));
        }
        return sent;
    }

    private boolean editedInPlace(Reply answer, Reply post) {
        if (!(post.place() instanceof Reply.Board board)
                || board.stage() != Reply.Stage.MOVE
                || !post.files().isEmpty()) {
            return false;
        }
        // After a restart, the message whose button leads to a private board is the only trace of the public one.
        pressed.filter(message -> answer.place() == Reply.Simply.OWN_BOARD && !message.isEphemeral())
                .ifPresent(message -> output.boards()
                        .sawBoard(
                                board,
                                new Boards.Spot(
                                        event.getChannelIdLong(), message.getIdLong(), "", false, 0, reachable)));
        return output.boards()
                .edit(
                        event.getJDA(),
                        board,
                        () -> new Messages(post, output.emojis())
                                .edit(new MessageEditBuilder(), true)
                                .build()
                                .toData());
    }

    private CompletableFuture<Void> followUp(Reply board) {
        return event.getHook()
                .sendMessage(new Messages(board, output.emojis()).fresh())
                .setEphemeral(false)
                .submit()
                .thenAccept(posted -> {
                    output.boards().sawMessage(event.getChannelIdLong(), posted.getIdLong());
                    wrote(board, posted, false);
                })
                // After a first answer that failed, JDA sends no follow-up.
                .exceptionallyCompose(failure -> post(board));
    }

    /** Discord must be answered, so where the bot would be silent its toast is shown in private. */
    private CompletableFuture<?> respond(Reply answer) {
        Reply reply = answer.place() == Reply.Simply.NOWHERE ? Reply.privately(Text.plain(answer.toast())) : answer;
        Reply first = reply.withoutWhatMayFollow();
        Messages message = new Messages(first, output.emojis());
        if (message.uploadBytes() > QUICK_UPLOAD_BYTES) {
            defer();
        }
        boolean edit = replacesPressed(reply.place());
        if (!edit && reply.place().forAskerAlone() && event instanceof StringSelectInteraction select) {
            clearPick(select);
        }
        if (!edit && !forcedPrivate && !reply.place().forAskerAlone()) {
            output.boards().sawMessage(event.getChannelIdLong(), event.getIdLong());
        }
        boolean whole = first.files().size() == reply.files().size();
        return claim().map(deferred -> deferred.thenCompose(hook -> afterDeferral(
                                        hook, reply, whole ? message : new Messages(reply, output.emojis()), edit)
                                .exceptionallyCompose(failure -> filesRefused(failure, reply)
                                        ? afterDeferral(
                                                hook,
                                                reply,
                                                new Messages(reply.withFilesRefused(), output.emojis()),
                                                edit)
                                        : CompletableFuture.failedFuture(failure)))
                        .exceptionallyCompose(failure -> deferred.isCompletedExceptionally()
                                ? secondTry(failure, first, message)
                                : CompletableFuture.failedFuture(failure)))
                .orElseGet(() -> directly(reply, message, edit)
                        .thenRun(() -> {
                            if (!whole) {
                                output.pictures().add(event.getHook(), reply);
                            }
                        })
                        .exceptionallyCompose(failure -> secondTry(failure, first, message)));
    }

    /**
     * Picking the same option again sends nothing until its message has been edited. This edit changes nothing, so it cannot
     * undo a newer move, and the reply then follows as after a deferral.
     */
    private synchronized void clearPick(StringSelectInteraction select) {
        deferral = deferral == null
                ? select.editMessageEmbeds(List.of()).submit()
                : deferral.thenCompose(
                        hook -> hook.editOriginalEmbeds(List.of()).submit().handle((edited, gone) -> hook));
    }

    private synchronized Optional<CompletableFuture<InteractionHook>> claim() {
        given = true;
        return Optional.ofNullable(deferral);
    }

    private boolean replacesPressed(Reply.Place place) {
        // A new message would be no better placed, since nobody else could see it.
        if (forcedPrivate && place instanceof Reply.Board board) {
            return pressed.isPresent() && board.stage() != Reply.Stage.FRESH;
        }
        return pressed.filter(message -> place == Reply.Simply.REPLACING
                        || (place == Reply.Simply.OWN_BOARD && message.isEphemeral())
                        || (place instanceof Reply.Board board
                                && onItsBoard(board)
                                && !output.boards().buried(event.getChannelIdLong(), message.getIdLong())
                                && !output.boards().outdated(board, message.getIdLong())))
                .isPresent();
    }

    private boolean onItsBoard(Reply.Board board) {
        return board.stage() != Reply.Stage.FRESH
                && pressed.filter(message -> !message.isEphemeral()).isPresent();
    }

    private CompletableFuture<Void> directly(Reply reply, Messages message, boolean edit) {
        if (edit) {
            MessageEditCallbackAction request = new EditWithoutResponse((ComponentInteraction) event);
            return message.edit(request, pressedIsV2())
                    .submit()
                    .thenAccept(hook -> wrote(reply, pressed.orElseThrow(), true));
        }
        return event.reply(message.fresh())
                .setEphemeral(reply.place().forAskerAlone())
                .submit()
                .thenCompose(hook -> reply.place() instanceof Reply.Board
                        ? original(hook).thenAccept(sent -> wrote(reply, sent, true))
                        : CompletableFuture.completedFuture(null));
    }

    /** The message just sent. It is in Discord's response, and is fetched only if that response was lost. */
    private static CompletableFuture<Message> original(InteractionHook hook) {
        Message sent = hook.hasCallbackResponse() ? hook.getCallbackResponse().getMessage() : null;
        return sent != null
                ? CompletableFuture.completedFuture(sent)
                : hook.retrieveOriginal().submit();
    }

    private CompletableFuture<Void> afterDeferral(InteractionHook hook, Reply reply, Messages message, boolean edit) {
        boolean privately = reply.place().forAskerAlone() && !edit;
        Supplier<CompletableFuture<Void>> followUp = () -> hook.sendMessage(message.fresh())
                .setEphemeral(hidden(reply))
                .submit()
                .thenAccept(sent -> wrote(reply, sent, false));
        if (pressed.isPresent() && !edit) {
            return followUp.get();
        }
        // The spinner is public and cannot be made private, so it goes first. Someone may have deleted it already.
        CompletableFuture<Void> inPlace = privately
                ? hook.deleteOriginal().submit().thenCompose(gone -> followUp.get())
                : hook.editOriginal(message.edit(new MessageEditBuilder(), pressedIsV2())
                                .build())
                        .submit()
                        .thenAccept(sent -> wrote(reply, sent, true));
        return inPlace.exceptionallyCompose(
                failure -> Failures.deleted(failure) ? followUp.get() : CompletableFuture.failedFuture(failure));
    }

    private boolean pressedIsV2() {
        return pressed.filter(Message::isUsingComponentsV2).isPresent();
    }

    /**
     * Records where a public board now is, and deletes its old message, even one posted before a restart. An ephemeral
     * copy deletes nothing.
     */
    private void wrote(Reply reply, Message message, boolean original) {
        if (!(reply.place() instanceof Reply.Board board) || message.isEphemeral()) {
            return;
        }
        long channel = event.getChannelIdLong();
        Optional<Long> deleted = output.boards()
                .wrote(
                        event.getJDA(),
                        reply,
                        new Boards.Spot(
                                channel,
                                message.getIdLong(),
                                event.getToken(),
                                original,
                                System.nanoTime(),
                                reachable));
        pressed.filter(old -> onItsBoard(board)
                        && old.getIdLong() != message.getIdLong()
                        && !deleted.equals(Optional.of(old.getIdLong())))
                .ifPresent(old -> output.boards()
                        .delete(event.getJDA(), new Boards.Spot(channel, old.getIdLong(), "", false, 0, reachable)));
    }

    /** Answers with a new message if the first answer failed because the pressed message or an emoji was deleted, or for its files. */
    private CompletableFuture<Void> secondTry(Throwable failure, Reply reply, Messages message) {
        if (Failures.invalid(failure) && message.hasEmojis()) {
            output.emojis().refresh(event.getJDA());
        } else if (!Failures.deleted(failure) && !filesRefused(failure, reply)) {
            return CompletableFuture.failedFuture(failure);
        }
        Reply text = Failures.deleted(failure) || Failures.invalid(failure)
                ? reply.withoutFiles()
                : reply.withFilesRefused();
        DataObject again = new Messages(text, output.emojis()).fresh().toData();
        if (hidden(reply)) {
            again.put("flags", again.getInt("flags", 0) | Message.MessageFlag.EPHEMERAL.getValue());
        }
        return output.api().answerAgain(event.getId(), event.getToken(), again) || hidden(reply)
                ? CompletableFuture.completedFuture(null)
                : post(reply);
    }

    /** Discord has many codes for a file that it will not take, so any refusal is worth a try without. */
    private static boolean filesRefused(Throwable failure, Reply reply) {
        return Failures.refused(failure) && !reply.files().isEmpty();
    }

    /** What takes the place of a private message is private too. */
    private boolean hidden(Reply reply) {
        return reply.place().forAskerAlone()
                || (reply.place() == Reply.Simply.REPLACING
                        && pressed.filter(Message::isEphemeral).isPresent());
    }

    private CompletableFuture<Void> post(Reply reply) {
        return event.isFromAttachedGuild()
                ? output.poster()
                        .send(requireNonNull(event.getGuild()), requireNonNull(event.getChannelId()), reply)
                        .thenRun(() -> {})
                : CompletableFuture.completedFuture(null);
    }
}
