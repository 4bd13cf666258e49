package pipsandpins.bowling;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.bowling.Reading.Cause;
import pipsandpins.bowling.Word.Sign;
import pipsandpins.bowling.Word.Split;

/** Reads the words of one game onto a card. */
final class Line {
    private static final int MOST_PINS_IN_A_SPLIT = 8;
    private final boolean inFrames;
    private final boolean oneWord;
    private Card card;

    private Line(List<Word> words, Card start) {
        card = start;
        oneWord = words.size() == 1;
        // A line's last word may be half a frame, so it says nothing about the style.
        inFrames = words.stream().anyMatch(word -> word.kind() == Word.Kind.PACKED)
                && words.stream()
                        .limit(Math.min(Card.FRAMES - 1, words.size() - 1))
                        .noneMatch(word -> word.kind() == Word.Kind.SINGLE && !word.strike());
    }

    static Card read(List<Word> words, Card start) throws Misread {
        Line line = new Line(words, start);
        for (Word word : words) {
            line.read(word);
        }
        return line.card;
    }

    private void read(Word word) throws Misread {
        refuseIfFinished(word);
        if (!inFrames && word.kind() == Word.Kind.PACKED && word.number()) {
            throw fault(Cause.PINS_OUT_OF_RANGE, word.text());
        }
        if (inFrames && word.text().equals("10")) {
            throw fault(Cause.TEN);
        }
        refuseInsideFrame(word);
        List<Sign> signs = new ArrayList<>(word.signs());
        for (int i = 0; i < signs.size(); i++) {
            refuseIfFinished(word);
            if (i + 1 < signs.size() && word.kind() == Word.Kind.PACKED && card.fullRack()) {
                settleRack(signs, i);
            }
            card = card.with(ball(signs.get(i)));
        }
        refuseInsideFrame(word);
    }

    /** Looks at the two signs on a full rack together: "10" is ambiguous, and the S in "8S1" belongs to the 8. */
    private void settleRack(List<Sign> signs, int at) throws Misread {
        Sign first = signs.get(at);
        Sign second = signs.get(at + 1);
        if (first.is("1") && second.is("0")) {
            throw fault(Cause.TEN);
        }
        boolean strike = first.is("X") || (card.format() == Format.NOTAP && first.is("9"));
        if (second.split() == Split.LETTER && first.split() == Split.NONE && !strike) {
            signs.set(at, first.marked(Split.LETTER));
            signs.set(at + 1, second.marked(Split.NONE));
        }
    }

    private Ball ball(Sign sign) throws Misread {
        int pins = switch (sign.symbol()) {
            case "X" -> allStanding(card.fullRack(), Cause.STRIKE_ON_SECOND_BALL);
            case "/" -> allStanding(!card.fullRack(), Cause.SPARE_ON_FULL_RACK);
            case "-", "G", "F" -> 0;
            case "S" -> throw fault(Cause.MISPLACED_SPLIT);
            default -> Integer.parseInt(sign.symbol());
        };
        boolean marked = sign.split() != Split.NONE;
        if (marked && (!card.fullRack() || pins < 1 || pins > MOST_PINS_IN_A_SPLIT)) {
            throw fault(Cause.MISPLACED_SPLIT);
        }
        if (pins > card.standing()) {
            throw fault(Cause.TOO_MANY_PINS, pins, card.standing());
        }
        Leave leave = sign.leave().isPresent() ? leave(sign.leave().get(), pins) : Leave.UNKNOWN;
        if (marked && leave.known() && !leave.split()) {
            throw fault(Cause.NO_SPLIT, leave);
        }
        return new Ball(
                pins,
                marked || leave.split() ? Ball.Note.SPLIT : sign.is("F") ? Ball.Note.FOUL : Ball.Note.NONE,
                leave);
    }

    private Leave leave(String written, int felled) throws Misread {
        if (!card.fullRack()) {
            throw fault(Cause.MISPLACED_LEAVE, Notation.A_LEAVE);
        }
        int standing = Frame.PINS - felled;
        return Leave.read(written)
                .filter(leave -> leave.pins().size() == standing)
                .orElseThrow(() -> fault(Cause.WRONG_LEAVE, felled, standing, "{" + written + "}"));
    }

    private int allStanding(boolean allowed, Cause otherwise) throws Misread {
        if (!allowed) {
            throw fault(otherwise);
        }
        return card.standing();
    }

    /** Before the tenth, a word of several balls must be whole frames, unless it is the whole line. */
    private void refuseInsideFrame(Word word) throws Misread {
        if (!oneWord && word.kind() != Word.Kind.SINGLE && !card.betweenFrames() && card.frame() < Card.FRAMES) {
            throw fault(Cause.ACROSS_FRAMES, word.text());
        }
    }

    private void refuseIfFinished(Word word) throws Misread {
        if (card.finished()) {
            throw fault(Cause.TOO_MANY_THROWS, word.text());
        }
    }

    private Misread fault(Cause cause, Object... details) {
        return new Misread(cause, card.frame(), details);
    }
}
