package pipsandpins.coach.bot;

import java.time.Instant;
import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.coach.Grade;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.Yardstick;
import pipsandpins.engine.ButtonData;
import pipsandpins.store.Change;
import pipsandpins.text.Words;

/** What the solved games need of the coach. */
public final class Coaching {
    /** A slip with a lower {@link Yardstick#weight} is too small to become a puzzle. */
    private static final double LEAST_WEIGHT = 0.25;

    private Coaching() {}

    /** Keeps the grade and the slips of a game that has ended. */
    public static Change saving(
            Server server, String player, String game, ReportCard card, Yardstick yardstick, Instant now) {
        return Change.to(CoachBook.of(server, player), book -> {
            yardstick.grade(card).ifPresent(grade -> book.add(grade, now));
            card.slips().stream()
                    .filter(slip -> yardstick.weight(slip) >= LEAST_WEIGHT)
                    .forEach(slip -> book.add(game, slip.position(), yardstick.weight(slip)));
        });
    }

    public static String name(Grade grade, Words words) {
        return words.plain("grade." + Words.key(grade));
    }

    /** It is for the player's eyes only. */
    public static Text told(Grade grade, Words words) {
        return words.text("coach.grade", name(grade, words), words.text("grade." + Words.key(grade) + ".means"));
    }

    /** They show their presser's own grades and puzzles, in private. */
    public static List<Button> buttons(Words words) {
        return List.of(ButtonData.button(words.plain("button.grades"), GradeTrend.NAME), practiseButton(words));
    }

    /** The button that opens its presser's own practice puzzles. */
    public static Button practiseButton(Words words) {
        return ButtonData.button(words.plain("button.practise"), Practice.NAME);
    }
}
