package pipsandpins.game;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.RETURNS_DEFAULTS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.engine.Arguments;
import pipsandpins.store.Fields;
import pipsandpins.table.Level;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/** {@link Duel} at the table. It shows a hand to its owner alone. */
class DuelGame implements TableGame<Duel, Duel.Action> {
    @Override
    public String key() {
        return "duel";
    }

    @Override
    public Class<Duel> stateType() {
        return Duel.class;
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number("dice", 1, 20));
    }

    @Override
    public Duel start(Arguments chosen) {
        return new Duel(chosen.number("dice").orElse(2), Scoreboard.of(1), List.of(Turn.of(0)));
    }

    @Override
    public List<Duel.Action> choices(Duel play) {
        return Stream.of(Duel.Action.values())
                .filter(move -> play.objection(move).isEmpty())
                .toList();
    }

    @Override
    public Duel.Action computer(Duel play, Level level) {
        return choices(play).get(0);
    }

    @Override
    public Duel.Action roll(Duel play, Set<Integer> tapped) {
        return Duel.Action.THROW;
    }

    @Override
    public Optional<Duel.Action> hold(Duel play, Set<Integer> tapped) {
        return Optional.of(Duel.Action.STAND);
    }

    @Override
    public boolean tappable(Duel play) {
        return play.midTurn();
    }

    @Override
    public Hints<Duel> hints() {
        return (play, shown) -> Text.plain("Looking: " + shown.viewer());
    }

    @Override
    public GameView view(Duel play, ShownTable shown) {
        GameView view = mock(
                GameView.class,
                call -> call.getMethod().getReturnType() == Text.class ? Text.EMPTY : RETURNS_DEFAULTS.answer(call));
        when(view.buttons()).thenReturn(List.of(List.of(shown.roll("Roll", 0))));
        when(view.dice(any())).thenReturn(List.of(new Block.Icons(List.of())));
        when(view.line(any()))
                .thenReturn(Text.plain(shown.viewer()
                        .map(seat -> "Your hand: "
                                + Faces.digits(play.turns().get(seat).lastHand()))
                        .orElse("Hands are hidden.")));
        return view;
    }

    @Override
    public List<Measure> measures() {
        return List.of(Measure.WINS);
    }

    @Override
    public List<OwnMeasure<Duel>> ownMeasures() {
        return List.of(new OwnMeasure<>(
                "sixes",
                OwnMeasure.Ranked.BY_SUM,
                (play, seat) -> Collections.frequency(play.turns().get(seat).lastHand(), new Die(6))));
    }

    @Override
    public void write(Duel play, ObjectNode json) {
        ArrayNode turns = json.put("dice", play.dice()).putArray("turns");
        for (Turn turn : play.turns()) {
            ArrayNode hands = turns.addObject()
                    .put("seat", turn.seat())
                    .put("open", turn.open())
                    .putArray("hands");
            turn.hands().forEach(hand -> hand.stream().map(Die::face).forEach(hands.addArray()::add));
        }
    }

    @Override
    public Duel read(Scoreboard scores, Turn latest, Fields json) {
        return new Duel(json.get("dice").integer(), scores, json.get("turns").list(DuelGame::turn));
    }

    private static Turn turn(Fields json) {
        Turn turn = Turn.of(json.get("seat").integer());
        for (List<Die> hand : json.get("hands").list(faces -> faces.list(face -> new Die(face.integer())))) {
            turn = turn.threw(hand, Die.sum(hand), 0);
        }
        return json.get("open").flag() ? turn : turn.ended(Turn.Status.BANKED);
    }
}
