package pipsandpins.yatzy.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Suggestion;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.Yatzy;

/** Puts the dice showing in a box. */
final class ScoreCommand implements MoveCommand<Yatzy> {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "score", Declaration.Access.PERSON, Option.text("box").needed());
    }

    @Override
    public Move typed(Yatzy game, Arguments arguments, Words words) {
        return new Fill(Wording.box(arguments.text("box").orElseThrow(), words));
    }

    @Override
    public Move pressed(String value) {
        return new Fill(Wording.boxOfKey(value).orElseThrow(ButtonData::unknown));
    }

    /** The open boxes, with what the dice showing would score. */
    @Override
    public Stream<Suggestion> suggestions(Optional<Yatzy> play, Words words) {
        Optional<Yatzy> game = play.filter(Yatzy::midTurn);
        return game.map(thrown -> thrown.sheet().open().allowed(thrown.hand())).orElse(List.of(Box.values())).stream()
                .map(box -> new Suggestion(
                        game.map(thrown -> words.plain(
                                        "yatzy.button.box",
                                        Wording.name(box, words),
                                        thrown.sheet().open().score(box, thrown.hand())))
                                .orElse(Wording.name(box, words)),
                        Words.key(box)));
    }
}
