package pipsandpins.telegram;

import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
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
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/** Turns a letter or a toast into its call to Telegram. */
record Courier(TelegramApi api, Boards boards) {
    private static final int LONGEST_TOAST = 200;
    private static final int TOAST_TRIES = 3;
    /** A name that looks like an address must not bring a preview. */
    private static final LinkPreviewOptions NO_PREVIEW =
            LinkPreviewOptions.builder().isDisabled(true).build();

    /** Stops a button's spinner. These calls have no flood limit. */
    CompletableFuture<?> toast(String queryId, String text) {
        return toast(
                AnswerCallbackQuery.builder()
                        .callbackQueryId(queryId)
                        .text(Text.plain(text)
                                .fit(LONGEST_TOAST, span -> span.text().length())
                                .toString())
                        .build(),
                TOAST_TRIES);
    }

    private CompletableFuture<BaseJsonNode> toast(AnswerCallbackQuery answer, int tries) {
        return api.call(answer).exceptionallyCompose(thrown -> {
            Failure failure = Failure.of(thrown);
            Executor later = CompletableFuture.delayedExecutor(
                    failure.retryAfter().map(Duration::toMillis).orElse(200L), TimeUnit.MILLISECONDS);
            return failure.passing() && tries > 1
                    ? CompletableFuture.completedFuture(answer)
                            .thenComposeAsync(again -> toast(again, tries - 1), later)
                    : CompletableFuture.failedFuture(thrown);
        });
    }

    CompletableFuture<Void> deliver(Letter letter) {
        Channel channel = letter.channel();
        Optional<String> key = letter.boardKey();
        if (key.isEmpty()) {
            return letter.anew()
                    ? send(letter).thenAccept(posted -> {})
                    : edit(letter, letter.pressed().orElseThrow());
        }
        if (boards.find(channel, key.get()).isEmpty() && !letter.anew()) {
            boards.posted(channel, key.get(), letter.pressed().orElseThrow());
        }
        Optional<Posted> board = boards.find(channel, key.get());
        if (!letter.anew()
                && board.filter(posted -> !posted.media()).isPresent()
                && !boards.buried(channel, key.get())) {
            return edit(letter, board.get());
        }
        return send(letter).thenAccept(posted -> {
            boards.posted(channel, key.get(), posted);
            // If this fails the old board stays, and its buttons still work.
            board.ifPresent(old -> {
                var unused = api.call(new DeleteMessage("" + letter.chat(), old.id()));
            });
        });
    }

    private CompletableFuture<Posted> send(Letter letter) {
        boolean media = !letter.reply().files().isEmpty();
        return (media ? sendFile(letter) : sendText(letter)).thenApply(id -> {
            boards.sawMessage(letter.channel());
            return new Posted(id, media);
        });
    }

    private CompletableFuture<Integer> sendText(Letter letter) {
        return api.call(SendMessage.builder()
                        .chatId(letter.chat())
                        .messageThreadId(Chats.topic(letter.channel()))
                        .text(Html.of(TelegramLayout.of(letter.reply()), Html.LONGEST_TEXT))
                        .parseMode(ParseMode.HTML)
                        .linkPreviewOptions(NO_PREVIEW)
                        .replyMarkup(keyboard(letter.reply()))
                        .replyToMessageId(quoted(letter))
                        .allowSendingWithoutReply(true)
                        .build())
                .thenApply(message -> message.path("message_id").asInt());
    }

    private CompletableFuture<Integer> sendFile(Letter letter) {
        Attachment file = letter.reply().files().get(0);
        InputFile upload = new InputFile(new ByteArrayInputStream(file.bytes().get()), file.name());
        String caption = Html.of(TelegramLayout.of(letter.reply()), Html.LONGEST_CAPTION);
        Integer topic = Chats.topic(letter.channel());
        return file.picture()
                ? api.send(SendPhoto.builder()
                        .chatId(letter.chat())
                        .messageThreadId(topic)
                        .photo(upload)
                        .caption(caption)
                        .parseMode(ParseMode.HTML)
                        .replyMarkup(keyboard(letter.reply()))
                        .build())
                : api.send(SendDocument.builder()
                        .chatId(letter.chat())
                        .messageThreadId(topic)
                        .document(upload)
                        .caption(caption)
                        .parseMode(ParseMode.HTML)
                        .build());
    }

    private CompletableFuture<Void> edit(Letter letter, Posted message) {
        Text text = TelegramLayout.of(letter.reply());
        return api.call(
                        message.media()
                                ? EditMessageCaption.builder()
                                        .chatId(letter.chat())
                                        .messageId(message.id())
                                        .caption(Html.of(text, Html.LONGEST_CAPTION))
                                        .parseMode(ParseMode.HTML)
                                        .replyMarkup(keyboard(letter.reply()))
                                        .build()
                                : EditMessageText.builder()
                                        .chatId(letter.chat())
                                        .messageId(message.id())
                                        .text(Html.of(text, Html.LONGEST_TEXT))
                                        .parseMode(ParseMode.HTML)
                                        .linkPreviewOptions(NO_PREVIEW)
                                        .replyMarkup(keyboard(letter.reply()))
                                        .build())
                .thenAccept(edited -> {});
    }

    /** A group has no private messages, so the next best is to show whose command is answered. */
    private static @Nullable Integer quoted(Letter letter) {
        return letter.asker()
                .command()
                .filter(id -> letter.chat() < 0 && letter.reply().place() == Reply.Simply.PRIVATE)
                .orElse(null);
    }

    private static @Nullable InlineKeyboardMarkup keyboard(Reply reply) {
        return reply.buttons().isEmpty()
                ? null
                : new InlineKeyboardMarkup(reply.buttons().stream()
                        .map(row -> new InlineKeyboardRow(
                                row.stream().map(Courier::button).toList()))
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
