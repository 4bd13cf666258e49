package pipsandpins.telegram;

import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.send.SendDocument;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.send.SendPhoto;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.DeleteMessage;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageCaption;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.InputFile;
import org.telegram.telegrambots.meta.api.objects.LinkPreviewOptions;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Choice;
import pipsandpins.chat.PhoneRows;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/** Turns a message or a toast into its call to Telegram. */
record Sender(TelegramApi api, Boards boards) {
    private static final int LONGEST_TOAST = 200;
    private static final int TOAST_TRIES = 3;
    /** A name that looks like an address must not bring a preview. */
    private static final LinkPreviewOptions NO_PREVIEW =
            LinkPreviewOptions.builder().isDisabled(true).build();

    /** Stops a button's spinner. These calls have no flood limit. */
    CompletableFuture<?> answer(String queryId, PressAnswer answer) {
        return toast(
                AnswerCallbackQuery.builder()
                        .callbackQueryId(queryId)
                        .text(Text.plain(answer.text())
                                .fit(LONGEST_TOAST, span -> span.text().length())
                                .toString())
                        .showAlert(answer.alert() ? true : null)
                        .url(answer.link().orElse(null))
                        .build(),
                TOAST_TRIES);
    }

    private CompletableFuture<BaseJsonNode> toast(AnswerCallbackQuery answer, int tries) {
        return api.call(answer).exceptionallyCompose(thrown -> {
            Failure failure = Failure.of(thrown);
            Executor later = CompletableFuture.delayedExecutor(
                    failure.retryAfter().map(Duration::toMillis).orElse(200L), TimeUnit.MILLISECONDS);
            return failure.temporary() && tries > 1
                    ? CompletableFuture.completedFuture(answer)
                            .thenComposeAsync(again -> toast(again, tries - 1), later)
                    : CompletableFuture.failedFuture(thrown);
        });
    }

    CompletableFuture<Void> deliver(OutgoingMessage message) {
        Channel channel = message.channel();
        Optional<String> key = message.boardKey();
        if (key.isEmpty()) {
            return message.anew()
                    ? send(message).thenAccept(posted -> {})
                    : edit(message, message.pressed().orElseThrow());
        }
        if (boards.find(channel, key.get()).isEmpty() && !message.anew()) {
            message.pressed().ifPresent(pressed -> boards.posted(channel, key.get(), pressed));
        }
        Optional<Posted> board = boards.find(channel, key.get());
        if (!message.anew()
                && board.filter(posted -> !posted.media()).isPresent()
                && !boards.buried(channel, key.get())) {
            return edit(message, board.get());
        }
        return send(message).thenAccept(posted -> {
            boards.posted(channel, key.get(), posted);
            // If this fails the old board stays, and its buttons still work.
            board.ifPresent(old -> {
                var unused = api.call(new DeleteMessage("" + message.chat(), old.id()));
            });
        });
    }

    private CompletableFuture<Posted> send(OutgoingMessage message) {
        boolean media = !message.reply().files().isEmpty();
        return (media ? sendFile(message) : sendText(message)).thenApply(id -> {
            boards.sawMessage(message.channel());
            return new Posted(id, media);
        });
    }

    private CompletableFuture<Integer> sendText(OutgoingMessage message) {
        return api.call(SendMessage.builder()
                        .chatId(message.chat())
                        .messageThreadId(Chats.topic(message.channel()))
                        .text(Html.of(TelegramLayout.of(message.reply()), Html.LONGEST_TEXT))
                        .parseMode(ParseMode.HTML)
                        .linkPreviewOptions(NO_PREVIEW)
                        .replyMarkup(keyboard(message.reply()))
                        .replyToMessageId(quoted(message))
                        .allowSendingWithoutReply(true)
                        .build())
                .thenApply(sent -> sent.path("message_id").asInt());
    }

    private CompletableFuture<Integer> sendFile(OutgoingMessage message) {
        Attachment file = message.reply().files().get(0);
        InputFile upload = new InputFile(new ByteArrayInputStream(file.bytes().get()), file.name());
        String caption = Html.of(TelegramLayout.of(message.reply()), Html.LONGEST_CAPTION);
        Integer topic = Chats.topic(message.channel());
        return file.picture()
                ? api.send(SendPhoto.builder()
                        .chatId(message.chat())
                        .messageThreadId(topic)
                        .photo(upload)
                        .caption(caption)
                        .parseMode(ParseMode.HTML)
                        .replyMarkup(keyboard(message.reply()))
                        .build())
                : api.send(SendDocument.builder()
                        .chatId(message.chat())
                        .messageThreadId(topic)
                        .document(upload)
                        .caption(caption)
                        .parseMode(ParseMode.HTML)
                        .build());
    }

    private CompletableFuture<Void> edit(OutgoingMessage message, Posted target) {
        Text text = TelegramLayout.of(message.reply());
        return api.call(
                        target.media()
                                ? EditMessageCaption.builder()
                                        .chatId(message.chat())
                                        .messageId(target.id())
                                        .caption(Html.of(text, Html.LONGEST_CAPTION))
                                        .parseMode(ParseMode.HTML)
                                        .replyMarkup(keyboard(message.reply()))
                                        .build()
                                : EditMessageText.builder()
                                        .chatId(message.chat())
                                        .messageId(target.id())
                                        .text(Html.of(text, Html.LONGEST_TEXT))
                                        .parseMode(ParseMode.HTML)
                                        .linkPreviewOptions(NO_PREVIEW)
                                        .replyMarkup(keyboard(message.reply()))
                                        .build())
                .thenAccept(edited -> {});
    }

    /** A group has no private messages, so the next best is to show whose command is answered. */
    private static @Nullable Integer quoted(OutgoingMessage message) {
        return message.asker()
                .command()
                .filter(id -> message.chat() < 0 && message.reply().place() == Reply.Simply.PRIVATE)
                .orElse(null);
    }

    private static @Nullable InlineKeyboardMarkup keyboard(Reply reply) {
        return reply.buttons().isEmpty()
                ? null
                : new InlineKeyboardMarkup(reply.buttons().stream()
                        .flatMap(row -> Choice.in(row).isPresent() ? PhoneRows.of(row).stream() : Stream.of(row))
                        .map(row -> new InlineKeyboardRow(
                                row.stream().map(Sender::button).toList()))
                        .toList());
    }

    private static InlineKeyboardButton button(Button button) {
        String style = switch (button.style()) {
            case PLAIN -> null;
            case MAIN -> "primary";
            case DANGER -> "danger";
            case GOOD -> "success";
        };
        return InlineKeyboardButton.builder()
                .text(button.steadyLabel())
                .callbackData(button.data())
                .style(style)
                .build();
    }
}
