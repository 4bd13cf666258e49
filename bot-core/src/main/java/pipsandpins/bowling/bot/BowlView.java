package pipsandpins.bowling.bot;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.card.CardPicture;
import pipsandpins.bowling.bot.card.CardRow;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.bowling.bot.records.Recording;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** The card that answers {@code /bowl}. */
record BowlView(Call call, Painter painter, Reading.Games games, Optional<User> bowler, LocalDate day) {
    Reply unrecorded() {
        return reply(false);
    }

    Reply recorded(String entry) {
        return reply(true).withButton(call.button("button.undo", "bowl", entry));
    }

    private Reply reply(boolean recorded) {
        Words words = call.words();
        String name = bowler.map(user -> Names.quote(user.name())).orElseGet(() -> words.plain("bowl.anonymous"));
        Optional<Attachment> picture = picture(name);
        Optional<String> forbidden = picture.flatMap(found -> call.lacks(Request.Ability.ATTACH));
        boolean pictured = picture.isPresent() && forbidden.isEmpty();
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.heading(words.text(
                bowler.filter(user -> Roster.guest(user.id())).isPresent() ? "bowl.guest" : "bowl.heading", name)));
        blocks.addAll(CardText.blocks(games, pictured, words));
        blocks.add(Block.paragraph(CardText.outcome(games, words)));
        blocks.add(Block.smallPrint(Text.lines(
                footnotes(recorded),
                forbidden
                        .map(permission -> words.text("permission.attach", permission))
                        .orElse(Text.EMPTY))));
        Reply reply = Reply.of(Reply.Simply.PUBLIC, blocks);
        return pictured ? reply.with(Attaching.file(call, picture.get())) : reply;
    }

    private Text footnotes(boolean recorded) {
        Words words = call.words();
        Format format = Recording.format(call);
        return Text.lines(
                bowler.isEmpty() && games.scores().get(0).finished()
                        ? words.text("bowl.not-recorded-anonymous")
                        : Text.EMPTY,
                recorded && call.arguments().text("date").isPresent() ? words.text("bowl.dated", day) : Text.EMPTY,
                games.scores().contains(Score.of(0)) ? words.text("bowl.zero") : Text.EMPTY,
                format == Format.TRADITIONAL
                        ? Text.EMPTY
                        : words.text("bowl.other-format", words.text("format." + Words.key(format))),
                recorded && !games.last().finished() ? words.text("bowl.finished-only") : Text.EMPTY);
    }

    private Optional<Attachment> picture(String name) {
        List<Score> scores = games.scores();
        Words words = call.words();
        String caption = Recording.caption(day, Recording.format(call), words);
        if (!games.last().finished()
                || (scores.size() == 1 && games.last().card().isEmpty())) {
            return Optional.empty();
        }
        if (scores.size() == 1) {
            return CardPicture.of(
                    painter,
                    caption,
                    "",
                    List.of(new CardRow(name, words.plain("picture.bowler", 1), games.last(), true)));
        }
        int best = scores.stream().mapToInt(Score::total).max().orElseThrow();
        List<CardRow> rows = IntStream.range(0, scores.size())
                .mapToObj(i -> {
                    String game = words.plain("picture.game", i + 1);
                    return new CardRow(
                            name + " · " + game,
                            game,
                            scores.get(i),
                            scores.get(i).total() == best);
                })
                .toList();
        return CardPicture.of(painter, caption, words.plain("picture.series", games.total()), rows);
    }
}
