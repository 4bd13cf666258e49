package pipsandpins.coach.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Puzzles;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** Sets a player their own costliest slips, in private. A solved one goes, and a missed one comes back after the others. */
record Practice(List<ListedGame> games) {
    static final String NAME = "practise";

    private enum Step {
        DRAFT,
        ANSWER
    }

    /** It is heavy, since setting or judging a puzzle may have to solve its game first. */
    Command command() {
        return new ButtonCommand(NAME, Declaration.Access.PERSON, this::press).heavy();
    }

    private Reply press(Call call, ButtonData data) {
        List<CoachBook.Puzzle> waiting = call.read(book(call), CoachBook::puzzles).stream()
                .filter(puzzle -> setter(puzzle).isPresent())
                .toList();
        if (waiting.isEmpty()) {
            throw new Refusal("coach.no-puzzles");
        }
        if (!PrivateViews.boardPossible(call)) {
            PrivateViews.Link link = PrivateViews.link(
                    call, new PrivateViews.InGroup(call.channel(), NAME, Coaching.practiseButton(call.words())));
            call.save(link.saving());
            return link.reply();
        }
        Optional<CoachBook.Puzzle> pressed = waiting.stream()
                .filter(puzzle -> !data.values().isEmpty() && puzzle.id().equals(data.text(0)))
                .findFirst();
        if (pressed.isEmpty()) {
            return ask(call, waiting.get(0), "");
        }
        return data.choice(1, Step.class) == Step.DRAFT
                ? ask(call, pressed.get(), data.text(2))
                : judge(call, pressed.get(), data.text(2), waiting.size());
    }

    private Reply ask(Call call, CoachBook.Puzzle puzzle, String draft) {
        Puzzles.Question question = question(call, puzzle, draft);
        return page(call, puzzle, question.blocks()).withRows(question.buttons());
    }

    private Reply judge(Call call, CoachBook.Puzzle puzzle, String move, int waiting) {
        Words words = call.words();
        Puzzles.Verdict verdict = setter(puzzle).orElseThrow().judge(puzzle.position(), move, words);
        call.save(Change.to(book(call), book -> {
            if (verdict.solved()) {
                book.solved(puzzle);
            } else {
                book.missed(puzzle, call.now());
            }
        }));
        int left = waiting - (verdict.solved() ? 1 : 0);
        return page(call, puzzle, question(call, puzzle, "").blocks())
                .with(Block.paragraph(
                        words.text(verdict.solved() ? "coach.solved" : "coach.missed"), verdict.explanation()))
                .with(Block.smallPrint(words.text(left == 0 ? "coach.all-done" : "coach.left", left)))
                .withRow(
                        left == 0
                                ? List.of()
                                : List.of(
                                        call.button("button.next-puzzle", NAME).as(Button.Style.MAIN)));
    }

    private Puzzles.Question question(Call call, CoachBook.Puzzle puzzle, String draft) {
        return setter(puzzle)
                .orElseThrow()
                .ask(
                        puzzle.position(),
                        draft,
                        new Puzzles.Buttons() {
                            @Override
                            public Button answering(String label, String move) {
                                return ButtonData.button(label, NAME, puzzle.id(), Step.ANSWER, move);
                            }

                            @Override
                            public Button drafting(String label, String next) {
                                return ButtonData.button(label, NAME, puzzle.id(), Step.DRAFT, next);
                            }
                        },
                        call.words());
    }

    private static Reply page(Call call, CoachBook.Puzzle puzzle, List<Block> blocks) {
        Block heading =
                Block.heading(call.words().text("coach.heading", call.words().text("game." + puzzle.game())));
        return Reply.of(
                Reply.Simply.OWN_BOARD,
                Stream.concat(Stream.of(heading), blocks.stream()).toList());
    }

    /** Empty for a game that has been taken off the list. */
    private Optional<Puzzles> setter(CoachBook.Puzzle puzzle) {
        return ListedGame.named(puzzle.game(), games).flatMap(ListedGame::puzzles);
    }

    private static Function<Store, CoachBook> book(Call call) {
        return CoachBook.of(call.server(), call.callerId());
    }
}
