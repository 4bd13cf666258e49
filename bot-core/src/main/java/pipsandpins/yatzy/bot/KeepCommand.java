package pipsandpins.yatzy.bot;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.text.Names;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Yatzy;

/** Keeps the faces named, and throws the other dice. */
final class KeepCommand implements MoveCommand<Yatzy> {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "keep", Declaration.Access.PERSON, Option.text("faces").needed());
    }

    @Override
    public Move typed(Yatzy game, Arguments arguments, Words words) {
        String typed = arguments.text("faces").orElseThrow();
        List<Die> wanted = Wording.dice(typed).orElseThrow(() -> new Refusal("yatzy.no-faces", Names.quote(typed)));
        List<Die> hand = game.hand();
        if (hand.isEmpty()) {
            throw new Refusal("objection.throw-first");
        }
        Set<Integer> kept = new HashSet<>();
        for (Die die : wanted) {
            kept.add(IntStream.range(0, hand.size())
                    .filter(position -> hand.get(position).equals(die) && !kept.contains(position))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("yatzy.not-showing", Faces.digits(wanted), Faces.digits(hand))));
        }
        return YatzyGame.rollAllBut(kept);
    }
}
