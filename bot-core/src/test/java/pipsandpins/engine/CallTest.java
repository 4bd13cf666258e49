package pipsandpins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.User;
import pipsandpins.feature.Attaching;
import pipsandpins.store.Change;
import pipsandpins.store.Servers;
import pipsandpins.store.Store;

class CallTest extends EngineWithMocks {
    private Call call(User user, Servers.Visit known, Map<Request.Ability, String> missing) {
        return new Call(
                new Request("event", HERE, user, typed("/new"), new Request.Context("da", admin, missing, false)),
                database,
                Instant.parse("2026-03-04T23:00:00Z"),
                known,
                new Limits(Map.of(), 0),
                Weight.HEAVY);
    }

    private Call call(Optional<User> known) {
        return call(
                ANN,
                new Servers.Visit(
                        Map.of("language", "sv", "timezone", "Asia/Tokyo"), known, Optional.empty(), false, false, ""),
                Map.of(Request.Ability.ATTACH, "Attach Files"));
    }

    @Test
    void itKnowsWhoAskedWhereAndWhen() {
        Call call = call(Optional.of(ANN));
        assertThat(List.<Object>of(
                        call.callerId(),
                        call.eventId(),
                        call.channel(),
                        call.today(),
                        call.now(),
                        call.words().language(),
                        call.hintedWords().language(),
                        call.outsider()))
                .containsExactly(
                        "1",
                        "event",
                        HERE,
                        LocalDate.of(2026, 3, 5),
                        Instant.parse("2026-03-04T23:00:00Z"),
                        "sv",
                        "da",
                        false);
        assertThat(call.lacks(Request.Ability.ATTACH)).contains("Attach Files");
        assertThat(call.button("button.cancel", "import", 7))
                .returns("Avbryt", Button::label)
                .returns("import:7", Button::data);
        Attachment picture = new Attachment("card.png", () -> new byte[0]);
        assertThat(Attaching.file(call, picture))
                .isEqualTo(new Block.File(picture, call.words().text("refused.picture", "card.png")));
    }

    @Test
    void aBoardThatCannotBePutTogetherSaysSoAndKeepsItsButtons() {
        Call call = call(Optional.of(ANN));
        List<List<Button>> buttons = List.of(List.of(call.button("button.cancel", "import", 7)));
        Reply.Board place = new Reply.Board(HERE, "game", Reply.Stage.MOVE, Optional.empty());
        assertThat(LazyBoard.of(place, call.words(), CallTest::broken, () -> buttons))
                .returns(
                        call.words().plain("engine.failed"),
                        board -> board.text().toString())
                .returns(buttons, Reply::buttons);
        assertThat(LazyBoard.of(place, call.words(), List::of, CallTest::broken).buttons())
                .isEmpty();
    }

    private static <T> List<T> broken() {
        throw new IllegalStateException();
    }

    @Test
    void onlyHeavierWorkStartsOver() {
        Call call = call(Optional.of(ANN));
        call.needs(Weight.HEAVY);
        assertThatThrownBy(() -> call.needs(Weight.BULK)).isInstanceOf(NeedsHeavierWorker.class);
    }

    @Test
    void aKnownMembersNewNameIsSavedOnceAndAStrangersNever() {
        call(Optional.empty()).saveNewName();
        call(Optional.of(ANN)).saveNewName();
        verify(database, never()).write(any());
        Call renamed = call(Optional.of(new User("1", "Annie", "ann")));
        renamed.saveNewName();
        verify(store.players()).rename(HERE.server(), ANN);
        renamed.save();
        renamed.saveNewName();
        verify(store.players()).rename(HERE.server(), ANN);
        assertThat(renamed.saved()).isTrue();
    }

    @Test
    void aServerWithoutTheBotIsNotedWhenThatIsNews() {
        Map<Request.Ability, String> outside = Map.of(Request.Ability.MEMBERSHIP, "bot");
        Servers.Visit noted = new Servers.Visit(Map.of(), Optional.of(ANN), Optional.empty(), true, false, "");
        call(ANN, noted, outside).save();
        call(null, noted, Map.of()).save();
        verify(store.servers(), never()).seen(any(), anyBoolean());
        call(ANN, noted, Map.of()).save();
        verify(store.servers()).seen(HERE.server(), false);
        call(ANN, new Servers.Visit(Map.of(), Optional.of(ANN), Optional.empty(), false, false, ""), outside)
                .save();
        verify(store.servers()).seen(HERE.server(), true);
    }

    @Test
    void piecesAreSavedOneByOneUnlessTheEventHasHadItsEffect() {
        Call call = call(Optional.of(ANN));
        call.saveInPieces(
                List.of("a", "b", "c"), 2, piece -> Change.to(Store::games, games -> games.running(piece.toString())));
        verify(store.games()).running("[a, b]");
        verify(store.games()).running("[c]");

        when(store.events().seen("event")).thenReturn(true);
        assertThatThrownBy(() -> call.savePiece(Change.NONE)).isInstanceOf(Repeated.class);
    }
}
