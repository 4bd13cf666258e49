package pipsandpins.dice100.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.Yardstick;
import pipsandpins.daily.DailyChoices;
import pipsandpins.daily.DailyRound;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.dice100.Round;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Puzzles;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** Ten turns with two dice as the daily round. */
final class DailyDice100 implements DailyGame {
    private record TenTurns(DailyRound round, String moves) implements Round {
        @Override
        public boolean finished() {
            return round.finished();
        }

        @Override
        public List<Integer> parts() {
            return round.banked();
        }

        @Override
        public Board board(String player, ShownTable.Buttons buttons, Words words) {
            List<Die> hand = round.latest().map(DailyRound.Step::hand).orElse(List.of());
            List<Block> blocks = List.of(
                    Faces.row(
                            hand,
                            position -> hand.get(position).face() == 1 ? DiePicture.Look.BUST : DiePicture.Look.PLAIN),
                    Block.paragraph(
                            round.latest()
                                    .map(step -> words.text(
                                            step.points() == 0
                                                    ? "dice100.daily.nothing"
                                                    : "dice100.daily." + Words.key(step.outcome()),
                                            step.points()))
                                    .orElse(Text.EMPTY),
                            finished()
                                    ? Text.EMPTY
                                    : words.text(
                                            "dice100.daily.standing",
                                            round.banked().size() + 1,
                                            DailyRound.TURNS,
                                            round.score())));
            List<Button> moves = List.of(
                    buttons.of(words.plain("button.roll"), "" + DailyRound.ROLL).as(Button.Style.MAIN),
                    buttons.of(
                                    words.plain(round.stake() > 0 ? "button.hold-stake" : "button.hold", round.stake()),
                                    "" + DailyRound.HOLD)
                            .as(Button.Style.GOOD)
                            .whereLagging(words.plain("button.hold"))
                            .idleIf(round.stake() == 0));
            return new Board(Text.EMPTY, blocks, finished() ? List.of() : List.of(moves));
        }

        @Override
        public Round typed(String command, Arguments arguments, Words words) {
            return command.equals("hold") ? held() : rolled();
        }

        @Override
        public Round pressed(ButtonData data, Words words) {
            return data.text(1).equals("" + DailyRound.HOLD) ? held() : rolled();
        }

        @Override
        public ReportCard card() {
            return DailyChoices.card(round.secret(), moves);
        }

        private TenTurns rolled() {
            return new TenTurns(round.roll(), moves + DailyRound.ROLL);
        }

        private TenTurns held() {
            if (round.stake() == 0) {
                throw new Refusal("dice100.daily.roll-first");
            }
            return new TenTurns(round.hold(), moves + DailyRound.HOLD);
        }
    }

    @Override
    public String key() {
        return Dice100Game.DICE100.key();
    }

    @Override
    public Round after(Secret secret, String moves) {
        return new TenTurns(DailyRound.of(secret, moves), moves);
    }

    @Override
    public Round best(Secret secret) {
        TenTurns best = new TenTurns(DailyRound.of(secret, ""), "");
        while (!best.finished()) {
            best = best.round().stake() >= DailyRound.PAR_HOLDS_AT ? best.held() : best.rolled();
        }
        return best;
    }

    @Override
    public List<String> commands() {
        return List.of("roll", "hold");
    }

    @Override
    public Map<String, Object> proof(Secret secret) {
        return Map.of(
                "turns",
                DailyRound.allDice(secret).stream()
                        .map(turn -> turn.stream().map(Die::face).toList())
                        .toList());
    }

    @Override
    public Yardstick yardstick() {
        return DailyChoices.YARDSTICK;
    }

    @Override
    public Optional<Puzzles> ownPuzzles() {
        return Optional.of(new DailyPuzzles());
    }
}
