package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import pipsandpins.store.Fields;
import pipsandpins.table.OwnGame;
import pipsandpins.table.Play;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Together;
import pipsandpins.table.bot.game.TableGame;

/** A game's state as it is stored. Each game adds its own fields to the scores and the latest turn. */
record PlayForm<P extends Play>(TableGame<P> game) {
    void write(Play play, ObjectNode json) {
        write(play.scores(), json.putObject("scores"));
        TurnForm.write(play.latest(), json.putObject("latest"));
        if (play instanceof Together together) {
            write(together, json.putObject("together"));
        } else {
            game.write(game.stateType().cast(play), json);
        }
    }

    Play read(Fields json) {
        Scoreboard scores = scores(json.get("scores"));
        return json.optional("together")
                .<Play>map(together -> together(scores, together))
                .orElseGet(() -> game.read(scores, TurnForm.read(json.get("latest")), json));
    }

    private void write(Together together, ObjectNode json) {
        json.put("closed", together.closed()).put("cut", together.cut().name());
        together.erased().forEach(json.putArray("erased")::add);
        ArrayNode ownGames = json.putArray("solos");
        for (OwnGame ownGame : together.ownGames()) {
            ObjectNode out = ownGames.addObject().put("drawn", ownGame.drawn());
            ownGame.tapped().forEach(out.putArray("tapped")::add);
            ArrayNode turns = out.putArray("turns");
            ownGame.turns().forEach(turn -> TurnForm.write(turn, turns.addObject()));
            write(ownGame.play(), out.putObject("play"));
        }
    }

    private Together together(Scoreboard scores, Fields json) {
        List<OwnGame> ownGames = json.get("solos")
                .list(ownGame -> new OwnGame(
                        read(ownGame.get("play")),
                        ownGame.get("turns").list(TurnForm::read),
                        Set.copyOf(ownGame.get("tapped").integers()),
                        ownGame.get("drawn").integer()));
        if (ownGames.size() != scores.totals().size()) {
            throw new IllegalArgumentException("Not a game for each seat");
        }
        return new Together(
                scores,
                ownGames,
                json.get("closed").flag(),
                Set.copyOf(json.get("erased").integers()),
                Together.Cut.valueOf(json.get("cut").text()));
    }

    private static void write(Scoreboard scores, ObjectNode json) {
        json.put("turn", scores.turn()).put("round", scores.round()).put("lap", scores.lap());
        scores.totals().forEach(json.putArray("totals")::add);
        scores.out().forEach(json.putArray("out")::add);
    }

    private static Scoreboard scores(Fields json) {
        return new Scoreboard(
                json.get("totals").integers(),
                Set.copyOf(json.get("out").integers()),
                json.get("turn").integer(),
                json.get("round").integer(),
                json.get("lap").integer());
    }
}
