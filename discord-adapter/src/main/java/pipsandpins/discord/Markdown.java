package pipsandpins.discord;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import net.dv8tion.jda.api.entities.Message;
import pipsandpins.chat.Text;

/** Rich text as Discord's Markdown. JDA's own escaping lets headings, lists, links and backslashes through. */
final class Markdown {
    /** Characters that are markup anywhere, then those that are only in their place. The look-ahead is for speed. */
    private static final Pattern SPECIAL = Pattern.compile(
            "[\\\\*_~`|<\\[]|(?=[@:#>.-])(?:@(?=everyone|here)|:(?=//)|^[#>-]|(?<=^\\d{1,3})\\.(?= ))",
            Pattern.MULTILINE);
    /** Looks like a backtick. Inside code a real one cannot be escaped. */
    private static final char TAME_TICK = 'ˋ';

    private Markdown() {}

    static String of(Text text) {
        return of(text, Message.MAX_CONTENT_LENGTH);
    }

    static String of(Text text, int longest) {
        String whole = render(text);
        return whole.length() <= longest ? whole : render(text.fit(longest, span -> of(span).length()));
    }

    private static String render(Text text) {
        return text.spans().stream().map(Markdown::of).collect(joining());
    }

    private static String of(Text.Span span) {
        return switch (span.style()) {
            case PLAIN -> escape(span.text());
            case BOLD -> "**" + escape(span.text()) + "**";
            case ITALIC -> "_" + escape(span.text()) + "_";
            case CODE -> "`" + span.text().replace('`', TAME_TICK) + "`";
            case BLOCK -> "```\n" + span.text().replace('`', TAME_TICK) + "\n```";
            case LINK -> "<" + span.text() + ">";
            case MENTION -> "<@" + span.userId() + ">";
        };
    }

    private static String escape(String text) {
        return SPECIAL.matcher(text).replaceAll("\\\\$0");
    }
}
