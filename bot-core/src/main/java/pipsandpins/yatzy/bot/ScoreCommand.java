package pipsandpins.yatzy.bot;

import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.game.MoveCommand;
import pipsandpins.table.Move;
import pipsandpins.table.Play;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;

/** Puts the dice showing in a box. */
final class ScoreCommand implements MoveCommand {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "score", Declaration.Access.PERSON, Option.text("box").needed());
    }

    @Override
    public Move typed(Play play, Arguments arguments, Words words) {
        return new Fill(Wording.box(arguments.text("box").orElseThrow(), words));
    }

    @Override
    public Move pressed(String value) {
        return new Fill(Stream.of(Box.values())
                .filter(box -> Words.key(box).equals(value))
                .findFirst()
                .orElseThrow(ButtonData::unknown));
    }
}
