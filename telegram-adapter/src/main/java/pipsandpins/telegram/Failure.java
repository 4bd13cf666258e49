package pipsandpins.telegram;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.telegram.telegrambots.meta.api.objects.ResponseParameters;
import org.telegram.telegrambots.meta.exceptions.TelegramApiRequestException;

/**
 * Why a call to Telegram failed.
 *
 * @param status 0 if no answer of Telegram's came
 * @param retryAfter a second more than Telegram asks for, since its figure can be that much too short
 * @param movedTo the group's new id, if it has become a supergroup
 */
record Failure(int status, String description, Optional<Duration> retryAfter, Optional<Long> movedTo) {
    static Failure of(Throwable thrown) {
        Throwable cause =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (!(cause instanceof TelegramApiRequestException error) || error.getApiResponse() == null) {
            // Only the kind: a message may hold the URL, and with it the token.
            return new Failure(0, cause.getClass().getSimpleName(), Optional.empty(), Optional.empty());
        }
        Optional<ResponseParameters> more = Optional.ofNullable(error.getParameters());
        return new Failure(
                Objects.requireNonNullElse(error.getErrorCode(), 0),
                error.getApiResponse(),
                more.map(ResponseParameters::getRetryAfter).map(seconds -> Duration.ofSeconds(seconds + 1L)),
                more.map(ResponseParameters::getMigrateToChatId));
    }

    /** Whether the same call may well work later. */
    boolean temporary() {
        return status == 0 || status == 429 || status >= 500;
    }

    boolean forbidden() {
        return status == 403;
    }

    /** The chat takes no message from the bot, as opposed to not taking this one. */
    boolean chatClosed() {
        return forbidden()
                || description.matches(
                        "(?is).*(rights to send|chat not found|CHAT_WRITE_FORBIDDEN|CHAT_RESTRICTED|TOPIC_CLOSED|thread not found).*");
    }

    boolean badToken() {
        return status == 401 || status == 404;
    }

    boolean unauthorized() {
        return status == 401;
    }

    /** The chat allows text, but not this kind of file. */
    boolean mediaForbidden() {
        return description.matches(
                "(?is).*(not enough rights to send (photos|documents|media)|CHAT_SEND_(PHOTOS|DOCS|MEDIA)_FORBIDDEN).*");
    }

    boolean conflict() {
        return status == 409;
    }

    boolean notModified() {
        return description.contains("message is not modified");
    }

    @Override
    public String toString() {
        return status == 0 ? "no answer (" + description + ")" : status + " " + description;
    }
}
