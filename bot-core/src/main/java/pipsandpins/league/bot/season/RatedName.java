package pipsandpins.league.bot.season;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.bowling.Card;
import pipsandpins.chat.Option;
import pipsandpins.engine.Refusal;
import pipsandpins.text.Names;

/** A name, perhaps with an entering average after it: {@code Ann 150}. */
public record RatedName(String name, Optional<Integer> average) {
    private static final Pattern WITH_AVERAGE = Pattern.compile("(.*?\\S) +\\(?(-?\\d+(?:\\.\\d+)?)\\)?\\.?");

    public static RatedName read(String text) {
        Matcher rated = WITH_AVERAGE.matcher(text);
        if (!rated.matches()) {
            return new RatedName(text, Optional.empty());
        }
        String average = Option.number("", 0, Card.PERFECT)
                .accept(rated.group(2).replaceFirst("\\.\\d+$", ""))
                .orElseThrow(
                        () -> new Refusal("team.average", Names.quote(rated.group(1)), Names.quote(rated.group(2))));
        return new RatedName(rated.group(1), Optional.of(Integer.valueOf(average)));
    }
}
