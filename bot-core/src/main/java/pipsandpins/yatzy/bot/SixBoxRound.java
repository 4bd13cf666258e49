package pipsandpins.yatzy.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.coach.ReportCard;
import pipsandpins.dice.Secret;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.OwnTables;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.SixBoxes;
import pipsandpins.yatzy.Yatzy;

/**
 * One player's daily round of six boxes, on Yatzy's own board.
 *
 * @param played a word for each move: a box, or a throw with the positions that it threw
 * @param page as in {@link ShownTable#page}
 */
record SixBoxRound(YatzyGame game, Table table, List<String> played, String page) implements DailyGame.Round {
    private static final String ROLL = "roll";

    /** Starts the last word of the moves while dice are tapped, before their positions. */
    private static final String TAPPED = "tapped";

    static SixBoxRound after(YatzyGame game, Secret secret, String moves) {
        SixBoxRound round = new SixBoxRound(
                game,
                Table.open(game.key(), SixBoxes.start(secret), secret, List.of(Seat.person("", ""))),
                List.of(),
                "");
        for (String word : moves.isEmpty() ? new String[0] : moves.split(" ", -1)) {
            List<Integer> positions = word.chars()
                    .filter(Character::isDigit)
                    .mapToObj(digit -> digit - '0')
                    .toList();
            round = word.startsWith(TAPPED)
                    ? round.tapping(positions)
                    : round.playing(word.startsWith(ROLL) ? new Move.Roll(positions) : new Fill(Box.valueOf(word)));
        }
        return round;
    }

    static SixBoxRound byComputer(YatzyGame game, Secret secret, Level level) {
        SixBoxRound round = after(game, secret, "");
        while (!round.finished()) {
            round = round.playing(game.computer(round.state(), level));
        }
        return round;
    }

    @Override
    public String moves() {
        return String.join(" ", played) + (table.tapped().isEmpty() ? "" : " " + TAPPED + digits(table.tapped()));
    }

    @Override
    public boolean finished() {
        return !table.running();
    }

    @Override
    public List<Integer> parts() {
        return state().sheet().boxes().stream()
                .map(box -> state().sheet().filled().getOrDefault(box, 0))
                .toList();
    }

    @Override
    public DailyGame.Board board(String player, ShownTable.Buttons buttons, Words words) {
        if (finished()) {
            return new DailyGame.Board(Text.EMPTY, review(words), List.of());
        }
        GameView view = game.view(state(), new ShownTable(table.rename(0, player), buttons, words).onPage(page));
        Turn latest = state().latest();
        List<Block> blocks = new ArrayList<>(view.scores());
        blocks.addAll(latest.hands().isEmpty() ? List.of() : view.dice(latest));
        blocks.add(Block.paragraph(
                latest.hands().isEmpty() ? Text.EMPTY : view.line(latest),
                view.prompt(Text.of(Text.Style.BOLD, player)),
                view.choices()));
        return new DailyGame.Board(
                words.text("yatzy.daily.progress", table.current().turns() + 1, SixBoxes.TURNS),
                blocks,
                view.buttons());
    }

    private List<Block> review(Words words) {
        ScoreSheet best =
                byComputer(game, table.secret(), Level.PERFECT).state().sheet();
        TextTable.Builder boxes = TextTable.aligned("<>>");
        boxes.head(List.of("", words.plain("yatzy.daily.you"), words.plain("yatzy.daily.best")));
        best.boxes()
                .forEach(box -> boxes.row(List.of(
                        Wording.label(best.rules(), box, words),
                        state().sheet().filled().getOrDefault(box, 0),
                        best.filled().getOrDefault(box, 0))));
        return List.of(
                boxes.build(),
                Block.paragraph(state().worst()
                        .map(slip -> words.text(
                                "yatzy.daily.slip",
                                Faces.digits(slip.hand()),
                                Wording.moveInBrief(slip.hand(), slip.chosen(), words),
                                Wording.moveInBrief(slip.hand(), slip.best(), words),
                                Math.max(0.1, slip.cost())))
                        .orElse(Text.EMPTY)));
    }

    @Override
    public SixBoxRound typed(String command, Arguments arguments, Words words) {
        return allowing(
                own(command)
                        .map(own -> own.typed(state(), arguments, words))
                        .orElseGet(() -> command.equals(ROLL) ? game.roll(state(), table.tapped()) : Move.HOLD),
                words);
    }

    @Override
    public SixBoxRound pressed(ButtonData data, Words words) {
        String command = data.text(1);
        boolean die = data.text(2).equals(ShownTable.TAP);
        if (command.equals(ROLL) && !die) {
            return allowing(game.roll(state(), table.tapped()), words);
        }
        // A die or a box belongs to one throw. The press of an earlier one only shows how things stand.
        if (data.number(die ? 3 : 2) != table.position() || !state().midTurn()) {
            return this;
        }
        if (die) {
            return game.tappable(state()) ? tapping(List.of(data.number(4, 0, Yatzy.DICE - 1))) : this;
        }
        return command.equals(ShownTable.PAGE)
                ? new SixBoxRound(game, table, played, data.text(3))
                : allowing(own(command).orElseThrow(ButtonData::unknown).pressed(data.text(3)), words);
    }

    @Override
    public Optional<DailyGame.Round> undone() {
        return table.turnToTakeBack()
                .map(turn -> after(game, table.secret(), String.join(" ", played.subList(0, played.size() - 1))));
    }

    @Override
    public ReportCard card() {
        return table.current().card();
    }

    private Optional<MoveCommand<Yatzy>> own(String command) {
        return game.commands().stream()
                .filter(own -> own.declaration().name().equals(command))
                .findFirst();
    }

    private SixBoxRound allowing(Move move, Words words) {
        return playing(move, new GameInPlay<>(game, table).judged(move, words));
    }

    private SixBoxRound playing(Move move) {
        return playing(move, new GameInPlay<>(game, table).judged(move));
    }

    private SixBoxRound playing(Move move, Table judged) {
        String word = move instanceof Move.Roll roll
                ? ROLL + digits(roll.positions())
                : ((Fill) move).box().name();
        return new SixBoxRound(
                game,
                judged.play(move, OwnTables.dice(table)),
                Stream.concat(played.stream(), Stream.of(word)).toList(),
                "");
    }

    private SixBoxRound tapping(List<Integer> positions) {
        Table tapped = table;
        for (int position : positions) {
            tapped = tapped.tap(position);
        }
        return new SixBoxRound(game, tapped, played, "");
    }

    private Yatzy state() {
        return (Yatzy) table.play();
    }

    private static String digits(Collection<Integer> positions) {
        return positions.stream().sorted().map(String::valueOf).collect(joining());
    }
}
