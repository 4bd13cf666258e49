package pipsandpins.app;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.stream.Stream;
import pipsandpins.bowling.Attempt;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Text;
import pipsandpins.config.BadSettings;
import pipsandpins.text.Words;

/** Scores bowling from a shell, with no database. */
final class BowlTool {
    private final Format format;
    private final boolean json;
    private final PrintWriter out;
    private final Words words = Words.in(Locale.getDefault().toLanguageTag());

    BowlTool(String format, boolean json, PrintWriter out) {
        this.format =
                Format.named(format).orElseThrow(() -> new BadSettings("--format takes traditional, world or notap."));
        this.json = json;
        this.out = out;
    }

    /** Gives 1 if any input was refused. */
    int score(Stream<String> inputs) {
        return inputs.mapToInt(input -> {
                    Reading reading = Notation.read(input, format);
                    out.println(json ? json(reading) : text(reading));
                    return reading instanceof Reading.Fault ? 1 : 0;
                })
                .max()
                .orElse(0);
    }

    private Text text(Reading reading) {
        return reading instanceof Reading.Games games
                ? Text.lines(
                        new PlainLayout().lines(CardText.blocks(games, false, words)), CardText.outcome(games, words))
                : CardText.fault((Reading.Fault) reading, words);
    }

    private ObjectNode json(Reading reading) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        if (reading instanceof Reading.Fault fault) {
            return object.put("error", fault.cause().kind())
                    .put("message", text(fault).toString())
                    .put("frame", fault.frame());
        }
        Reading.Games games = (Reading.Games) reading;
        if (games.scores().size() == 1) {
            return json(games.last());
        }
        object.put("series", games.total())
                .putArray("games")
                .addAll(games.scores().stream().map(BowlTool::json).toList());
        return object;
    }

    private static ObjectNode json(Score score) {
        ObjectNode object =
                JsonNodeFactory.instance.objectNode().put(score.finished() ? "total" : "partial", score.total());
        score.card().ifPresent(card -> {
            if (!card.finished()) {
                object.put("max", card.max());
            }
            card.runningTotals().forEach(object.put("frames", card.toString()).putArray("running")::add);
            for (Attempt attempt : card.leaves()) {
                ObjectNode leave = object.withArray("leaves").addObject().put("frame", attempt.frame());
                attempt.leave().pins().forEach(leave.putArray("pins")::add);
                leave.put("split", attempt.leave().split())
                        .put("made", attempt.tried() ? Boolean.valueOf(attempt.made()) : null);
            }
        });
        return object;
    }
}
