package pipsandpins.telegram;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import pipsandpins.chat.Text;

/** Rich text as Telegram's HTML. */
final class Html {
    static final int LONGEST_TEXT = 4096;
    static final int LONGEST_CAPTION = 1024;
    /** Telegram pings the owner of any handle in plain text, but not of one in code. */
    private static final Pattern HANDLE = Pattern.compile("@\\w+");

    private Html() {}

    /** Telegram counts the text without its markup. */
    static String of(Text text, int longest) {
        return text.fit(longest, span -> span.text().length()).spans().stream()
                .map(Html::of)
                .collect(joining());
    }

    private static String of(Text.Span span) {
        String text = span.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return switch (span.style()) {
            case PLAIN -> HANDLE.matcher(text).replaceAll("<code>$0</code>");
            case BOLD -> inside("b", text);
            case ITALIC -> inside("i", text);
            case LINK -> text;
            case CODE -> "<code>" + text + "</code>";
            case BLOCK -> "<pre>" + text + "</pre>";
            case MENTION -> "<a href=\"tg://user?id=" + span.userId() + "\">" + text + "</a>";
        };
    }

    /** Code cannot stand inside another style. */
    private static String inside(String tag, String text) {
        String open = "<" + tag + ">";
        String close = "</" + tag + ">";
        return (open + HANDLE.matcher(text).replaceAll(close + "<code>$0</code>" + open) + close)
                .replace(open + close, "");
    }
}
