package pipsandpins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.chat.Button;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.store.StorageException;
import pipsandpins.text.Words;

/** What the engine adds around a command: questions, typed confirmations, suggestions and a guard against floods. */
class DialogueTest extends EngineWithMocks {
    private static final User BO = new User("2", "Bo", "bo");

    private Reply from(User user, Input input, Map<Request.Ability, String> missing) {
        return send(new Request("event", HERE, user, input, new Request.Context("en", admin, missing, false)));
    }

    private Reply unlimited(User user, Input input) {
        return send(request(HERE, user, input, true));
    }

    @Test
    void anAnswerRunsTheCommandAgainForItsAskerAndOnlyOnce() {
        doThrow(new Refusal("text", "Who?")
                        .offering(List.of(
                                new Refusal.Choice("Ned", Map.of("for", "Ned (new)")),
                                new Refusal.Choice("Ned Palm", Map.of("for", "Ned Palm")))))
                .when(bowl)
                .run(argThat(call -> call.arguments().text("for").equals(Optional.of("Ned"))));
        assertThat(unlimited(null, typed("/bowl 187 for=Ned")).buttons()).isEmpty();
        Reply question = unlimited(ANN, typed("/bowl 187 for=Ned"));
        Input second = new Input.Press(question.buttons().get(1).get(0).data());
        assertThat(question.place()).isEqualTo(Reply.Simply.PRIVATE);
        assertThat(unlimited(BO, second).text()).isEqualTo(Words.in("en").text("engine.question-not-yours"));
        Text gone = Words.in("en").text("engine.question-gone");
        assertThat(send(request(Chat.channel("another club", "here"), ANN, second, true))
                        .text())
                .isEqualTo(gone);
        assertThat(unlimited(ANN, new Input.Press(((Input.Press) second).data().replaceFirst("1$", "2")))
                        .text())
                .isEqualTo(Words.in("en").text("engine.unknown-button"));
        assertThat(unlimited(ANN, second).text()).hasToString("{for=Ned Palm, throws=187}");
        clock.pass(Duration.ofSeconds(1));
        assertThat(unlimited(ANN, second).text()).isEqualTo(gone);
    }

    @Test
    void anAnonymousAdminConfirmsByTyping() {
        Text nothing = Words.in("en").text("engine.nothing-to-confirm");
        when(admin.getAsBoolean()).thenReturn(true);
        assertThat(unlimited(null, typed("/confirm")).text()).isEqualTo(nothing);
        Reply one = DONE.withButton(ButtonData.button("Yes", "erase", "yes").as(Button.Style.DANGER));
        doReturn(one).when(erase).run(any());
        assertThat(unlimited(ANN, typed("/erase"))).isEqualTo(one);
        assertThat(unlimited(null, typed("/erase")).text().toString())
                .contains(Words.in("en").plain("engine.type-confirm"));
        unlimited(null, typed("/confirm"));
        verify(erase).press(any(), eq(new ButtonData("erase", List.of("yes"))));

        Reply result = DONE.withButton(ButtonData.button("Undo", "erase", "undo"));
        doReturn(result).when(erase).run(any());
        assertThat(unlimited(null, typed("/erase")))
                .as("an Undo is no question")
                .isEqualTo(result);

        doReturn(one.withButton(ButtonData.button("No", "erase", "no")))
                .when(erase)
                .run(any());
        assertThat(unlimited(null, typed("/erase")).text().toString())
                .contains(Words.in("en").plain("engine.type-confirm-number"));
        assertThat(unlimited(null, typed("/confirm 3")).text())
                .isEqualTo(Words.in("en").text("engine.type-confirm-number"));
        clock.pass(Duration.ofSeconds(1));
        unlimited(null, new Input.Typed("/Confirm 2", false, Input.Attached.NOTHING));
        verify(erase).press(any(), eq(new ButtonData("erase", List.of("no"))));
        when(admin.getAsBoolean()).thenReturn(false);
        assertThat(unlimited(null, typed("/confirm")).text()).isEqualTo(nothing);
    }

    @Test
    void onlyAnAdminsDangerousButtonIsAQuestionOutsideTheAdminCommands() {
        Reply harmless = DONE.withButton(ButtonData.button("Next", "bowl"));
        Reply dangerous = DONE.withButton(ButtonData.button("Remove", "bowl").as(Button.Style.DANGER));
        doReturn(dangerous, harmless, dangerous).when(bowl).run(any());
        assertThat(unlimited(null, typed("/bowl 187"))).isEqualTo(dangerous);
        when(admin.getAsBoolean()).thenReturn(true);
        assertThat(unlimited(null, typed("/bowl 187"))).isEqualTo(harmless);
        assertThat(unlimited(null, typed("/bowl 187")).text().toString()).contains("/confirm");
    }

    @Test
    void theSameReplyAgainGoesInPrivateUnlessSomethingWasSaved() {
        assertThat(from(ANN, typed("/bowl 187"), Map.of()).place()).isEqualTo(Reply.Simply.PUBLIC);
        assertThat(from(ANN, typed("/bowl 187"), Map.of()).place()).isEqualTo(Reply.Simply.PRIVATE);
        assertThat(from(BO, typed("/bowl 187"), Map.of()).place()).isEqualTo(Reply.Simply.PUBLIC);
        clock.pass(Duration.ofMinutes(1));
        assertThat(from(ANN, typed("/bowl 187"), Map.of()).place()).isEqualTo(Reply.Simply.PUBLIC);
        saving(bowl);
        assertThat(List.of(from(BO, typed("/bowl 187"), Map.of()), from(BO, typed("/bowl 187"), Map.of())))
                .containsOnly(DONE);
    }

    @Test
    void whereNothingIsPrivateASixthReplyGetsOneNoticeAndThenSilence() {
        ReplyFloodGuard guard = new ReplyFloodGuard();
        BiFunction<Input, Reply, Reply> send = (input, reply) -> {
            Request request = new Request(
                    "event",
                    HERE,
                    ANN,
                    input,
                    new Request.Context("en", admin, Map.of(Request.Ability.WHISPER, ""), false));
            return guard.limited(
                    request,
                    new Call(
                            request,
                            database,
                            Instant.EPOCH,
                            database.visit(HERE.server(), ""),
                            new Limits(Map.of(), 3),
                            Weight.LIGHT),
                    reply,
                    0);
        };
        Text notice = Words.in("en").text("engine.shown-already");
        for (int page = 0; page < 5; page++) {
            Reply shown = Reply.privately(Text.plain("page " + page));
            assertThat(send.apply(typed("/help"), shown)).isEqualTo(shown);
        }
        assertThat(send.apply(typed("/help"), DONE)).isEqualTo(Reply.privately(notice));
        assertThat(send.apply(typed("/help"), board(Reply.Stage.FRESH))).isEqualTo(Reply.SILENCE.withToast(notice));
        assertThat(send.apply(
                                new Input.Press("help"),
                                Reply.privately(notice).withButton(ButtonData.button("More", "help")))
                        .place())
                .isEqualTo(Reply.Simply.NOWHERE);
        for (Reply noNewMessage :
                List.of(Reply.privately(Text.plain("a toast")), Reply.replacing(notice), board(Reply.Stage.MOVE))) {
            assertThat(send.apply(new Input.Press("help"), noNewMessage)).isEqualTo(noNewMessage);
        }
    }

    private static Reply board(Reply.Stage stage) {
        return DONE.movedTo(new Reply.Board(HERE, "table", stage, Optional.empty()));
    }

    @Test
    void suggestionsStartWithWhatWasTypedAndCompleteAList() {
        Suggester names = Suggester.among(call -> Stream.of(
                Suggestion.of("Joanna"), Suggestion.of("Bo"), Suggestion.of("Ann"), new Suggestion("Cy", "anders")));
        when(bowl.suggesters())
                .thenReturn(Map.of(
                        "for",
                        names,
                        "throws",
                        names.inAList(),
                        "format",
                        (call, typed) -> Stream.generate(() ->
                                Suggestion.of(call.arguments().text("format").orElseThrow()))));
        BiFunction<String, String, Stream<String>> labels = (option, typed) -> engine
                .suggest(
                        request(
                                HERE,
                                ANN,
                                new Input.Slash("bowl", Map.of(option, typed), Input.Attached.NOTHING),
                                false),
                        option)
                .join()
                .stream()
                .map(Suggestion::label);
        assertThat(labels.apply("for", "an")).containsExactly("Ann", "Joanna", "Cy");
        assertThat(labels.apply("throws", "Ann,b")).containsExactly("Ann, Bo");
        assertThat(labels.apply("throws", "b")).containsExactly("Bo");
        assertThat(labels.apply("format", "no")).hasSize(25).containsOnly("no");
        assertThat(labels.apply("nothing", "")).isEmpty();
    }

    @Test
    void aChoreFailsOnlyIfTheDatabaseDidAndThatIsCounted() {
        CompletableFuture<Void> now = CompletableFuture.completedFuture(null);
        List<String> done = new ArrayList<>();
        engine.unprompted(HERE, "sv", call -> done.add(call.words().language() + call.admin()))
                .join();
        engine.chore(HERE, "en", Weight.LIGHT, now, call -> {
                    throw new IllegalStateException();
                })
                .join();
        assertThat(done).containsExactly("svfalse");
        assertThat(engine.storageFailures()).isZero();
        assertThatThrownBy(engine.chore(HERE, "en", Weight.LIGHT, now, call -> {
                    throw new StorageException("locked");
                })::join)
                .hasCauseInstanceOf(StorageException.class);
        assertThat(engine.storageFailures()).isOne();
    }
}
