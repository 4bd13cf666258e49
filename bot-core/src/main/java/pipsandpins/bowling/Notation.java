package pipsandpins.bowling;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.bowling.Reading.Cause;

/** Reads games as bowlers write them. The grammar is in docs/bowling.md. */
public final class Notation {
    /** The example that a fault gives. */
    static final String A_LEAVE = "8{7-10}1";

    private static final Pattern IN_BRACES = Pattern.compile(" ?\\{([\\d ,-]*+)}");
    private static final Pattern GAME_END = Pattern.compile("\\R|;");
    private static final Pattern UNKNOWN = Pattern.compile("[^0-9XGFS/,|\\[\\]() " + Word.CIRCLED + "-]");
    private static final Pattern BRACKETED = Pattern.compile("\\((\\d)\\)");
    private static final Pattern STATED = Pattern.compile("= ?(-?\\d+)$");

    /** A phone turns two spaces into a full stop. */
    private static final Pattern FULL_STOP = Pattern.compile("(?<=[^ .!])[.!]++(?= |$)");

    private Notation() {}

    public static Reading read(String text, Format format) {
        List<String> lines = GAME_END.splitAsStream(text)
                .map(Notation::tidy)
                .filter(line -> !line.isEmpty())
                .toList();
        List<Score> scores = new ArrayList<>();
        int at = 0;
        try {
            for (; at < lines.size(); at++) {
                refuseUnknown(withoutTotal(lines.get(at)), Card.empty(format));
            }
            for (at = 0; at < lines.size(); at++) {
                scores.addAll(readLine(lines.get(at), format));
                Score last = scores.get(scores.size() - 1);
                if (at < lines.size() - 1 && !last.finished()) {
                    throw new Misread(
                            Cause.UNFINISHED_GAME, last.card().orElseThrow().frame());
                }
            }
        } catch (Misread e) {
            return e.fault().inGame(lines.size() > 1 ? at + 1 : 0);
        }
        return new Reading.Games(scores.isEmpty() ? List.of(Score.of(Card.empty(format))) : List.copyOf(scores));
    }

    /** Reads further balls onto a card, as on a live lane, where no total can be meant. A leave may come first, for the ball before. */
    public static Reading continuing(Card card, String text) {
        String line = tidy(text);
        if (line.startsWith("{") && !card.fullRack()) {
            return continuing(card.withoutLastBall(), Frame.PINS - card.standing() + line);
        }
        try {
            refuseUnknown(line, card);
            return new Reading.Games(List.of(Score.of(Line.read(Word.split(line), card))));
        } catch (Misread e) {
            return e.fault();
        }
    }

    /** How to write a line that failed as balls, if it could as well be several totals. */
    public static Optional<String> asTotals(String text) {
        List<String> words = Word.split(tidy(text)).stream().map(Word::text).toList();
        return words.size() > 1 && Totals.allPossible(words) ? Optional.of(Totals.withSum(words)) : Optional.empty();
    }

    /** No Unicode normalisation here: it would turn a circled split into a plain count. */
    private static String tidy(String line) {
        String spaced =
                line.replaceAll("\\p{Cf}", "").replaceAll("[\\s\\p{Z}]+", " ").strip();
        String plain = FULL_STOP
                .matcher(spaced)
                .replaceAll("")
                .replace('×', 'X')
                .replace('–', '-')
                .replace('−', '-')
                .replace("—", "--")
                .replace('x', 'X')
                .replace('g', 'G')
                .replace('f', 'F')
                .replace('s', 'S');
        String braced = IN_BRACES
                .matcher(plain)
                .replaceAll(
                        leave -> "{" + String.join("-", leave.group(1).strip().split("[ ,-]+")) + "}");
        return BRACKETED
                .matcher(braced)
                .replaceAll(mark -> String.valueOf(Word.CIRCLED.charAt(Integer.parseInt(mark.group(1)))));
    }

    private static String withoutTotal(String line) {
        return STATED.matcher(line).replaceFirst("");
    }

    private static void refuseUnknown(String line, Card start) throws Misread {
        String balls = Word.LEAVE.matcher(line).replaceAll("");
        Matcher unknown = UNKNOWN.matcher(balls);
        if (unknown.find()) {
            int frame = frameAfter(balls.substring(0, unknown.start()), start);
            throw unknown.group().matches("[{}]")
                    ? new Misread(Cause.MISPLACED_LEAVE, frame, A_LEAVE)
                    : new Misread(Cause.UNKNOWN_SYMBOL, frame, unknown.group());
        }
    }

    private static int frameAfter(String text, Card start) {
        try {
            return Line.read(Word.split(text), start).frame();
        } catch (Misread e) {
            return e.fault().frame();
        }
    }

    private static List<Score> readLine(String line, Format format) throws Misread {
        List<Word> words = Word.split(Totals.apart(withoutTotal(line)));
        Optional<BigInteger> stated =
                STATED.matcher(line).results().findFirst().map(total -> new BigInteger(total.group(1)));
        if (words.isEmpty() && stated.isPresent()) {
            return List.of(totalOnly(stated.get()));
        }
        Optional<List<Score>> totals =
                Totals.read(words.stream().map(Word::text).toList(), stated);
        if (totals.isPresent()) {
            return totals.get();
        }
        if (words.size() == 1) {
            refuseLone(words.get(0), stated.isPresent());
        }
        try {
            return List.of(agreeing(Line.read(words, Card.empty(format)), stated));
        } catch (Misread e) {
            throw withoutPadding(words, format)
                    .map(repaired -> new Misread(Cause.PADDED_STRIKES, e.fault().frame(), repaired))
                    .orElse(e);
        }
    }

    private static Score totalOnly(BigInteger total) throws Misread {
        if (total.signum() < 0 || total.compareTo(BigInteger.valueOf(Card.PERFECT)) > 0) {
            throw new Misread(Cause.TOTAL_OUT_OF_RANGE, Card.FRAMES, total);
        }
        return Score.of(total.intValue());
    }

    private static void refuseLone(Word word, boolean totalStated) throws Misread {
        String text = word.text();
        if (word.kind() == Word.Kind.JOINED) {
            throw new Misread(Cause.LONE_JOINED, 1, text, text.replace('-', ' '));
        }
        if (!totalStated && Totals.possible(text)) {
            throw new Misread(Cause.LONE_NUMBER, 1, text, text.charAt(0) + " " + text.charAt(1));
        }
        if (!totalStated && text.matches("-[1-9]\\d*")) {
            throw new Misread(Cause.LONE_NEGATIVE, 1, text, "0 " + text.charAt(1));
        }
    }

    private static Score agreeing(Card card, Optional<BigInteger> stated) throws Misread {
        if (stated.isPresent() && !stated.get().equals(BigInteger.valueOf(card.total()))) {
            throw new Misread(Cause.TOTAL_DIFFERS, card.frame(), stated.get(), card.total());
        }
        return Score.of(card);
    }

    /** Some programs write a 0 after every strike. Gives the line without them, if that is a whole game. */
    private static Optional<String> withoutPadding(List<Word> words, Format format) {
        List<String> kept = new ArrayList<>();
        Card card = Card.empty(format);
        try {
            for (Iterator<Word> rest = words.iterator(); rest.hasNext(); ) {
                Word word = rest.next();
                boolean padded = word.strike() && card.fullRack() && card.frame() < Card.FRAMES;
                if (padded && !(rest.hasNext() && rest.next().text().equals("0"))) {
                    return Optional.empty();
                }
                card = Line.read(List.of(word), card);
                kept.add(word.text());
            }
        } catch (Misread e) {
            return Optional.empty();
        }
        return card.finished() && kept.size() < words.size() ? Optional.of(String.join(" ", kept)) : Optional.empty();
    }
}
