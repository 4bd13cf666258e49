package pipsandpins.discord;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;

/** What a failed call to Discord means. */
final class Failures {
    /** The channel or its server is gone, closed to the bot, no text channel, or a locked thread. */
    private static final Set<Integer> CHANNEL_CLOSED = Set.of(10003, 10004, 50001, 50008, 50013, 160005);

    /** What a list of commands gets if it would delete the entry point of the app's Activity. */
    private static final int ENTRY_POINT_MISSING = 50240;

    private Failures() {}

    /** The message to edit or delete is gone. */
    static boolean deleted(Throwable failure) {
        return answer(failure)
                .filter(error -> error.getErrorResponse() == ErrorResponse.UNKNOWN_MESSAGE)
                .isPresent();
    }

    /** What Discord says of a message with an emoji that has been deleted, among other things. */
    static boolean invalid(Throwable failure) {
        return answer(failure)
                .filter(error -> error.getErrorResponse() == ErrorResponse.INVALID_FORM_BODY
                        || error.getErrorResponse() == ErrorResponse.UNKNOWN_EMOJI)
                .isPresent();
    }

    /** Discord has said no to this call, and has done nothing. */
    static boolean refused(Throwable failure) {
        return answer(failure)
                .filter(error -> error.getResponse().code / 100 == 4)
                .isPresent();
    }

    /** The bot cannot post in the channel at all. Other refusals pass, or concern one message. */
    static boolean channelClosed(Throwable failure) {
        return answer(failure)
                .filter(error -> CHANNEL_CLOSED.contains(error.getErrorCode()))
                .isPresent();
    }

    static boolean entryPointMissing(Throwable failure) {
        return answer(failure)
                .filter(error -> error.getErrorCode() == ENTRY_POINT_MISSING)
                .isPresent();
    }

    static boolean tooManyNewCommands(Throwable failure) {
        return answer(failure)
                .filter(error -> error.getErrorResponse() == ErrorResponse.MAX_DAILY_APPLICATION_COMMAND_CREATES)
                .isPresent();
    }

    private static Optional<ErrorResponseException> answer(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof ErrorResponseException error ? Optional.of(error) : Optional.empty();
    }
}
