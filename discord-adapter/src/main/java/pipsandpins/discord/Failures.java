package pipsandpins.discord;

import java.util.Optional;
import java.util.concurrent.CompletionException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;

/** What a failed call to Discord means. */
final class Failures {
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

    /** Discord has said no, and would say so again. */
    static boolean refused(Throwable failure) {
        return answer(failure)
                .filter(error -> error.getResponse().code / 100 == 4)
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
