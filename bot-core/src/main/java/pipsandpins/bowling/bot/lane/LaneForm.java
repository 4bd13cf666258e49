package pipsandpins.bowling.bot.lane;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import pipsandpins.bowling.Ball;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Lane;
import pipsandpins.store.Fields;
import pipsandpins.store.StoredForm;

/** A lane as it is stored. */
public final class LaneForm implements StoredForm<LaneNight> {
    public static final LaneForm LANES = new LaneForm();

    private LaneForm() {}

    @Override
    public String kind() {
        return "lane";
    }

    /** Version 1 kept each bowler's balls inside a card and its frames. Version 3 adds seats, steps and the booking. */
    @Override
    public int version() {
        return 3;
    }

    @Override
    public void write(LaneNight night, ObjectNode json) {
        json.put("id", night.id())
                .put("day", night.day())
                .put("language", night.language())
                .put("closed", night.closed())
                .put("touched", night.touched())
                .put("enteredBy", night.enteredBy())
                .put("aloneSince", night.aloneSince());
        night.entered().forEach(json.putArray("entered")::add);
        ArrayNode formerSeats = json.putObject("booking")
                .put("number", night.booking().number())
                .put("opener", night.booking().opener())
                .put("match", night.booking().match())
                .put("games", night.booking().games())
                .putArray("formerSeats");
        night.booking()
                .formerSeats()
                .forEach((id, seat) -> formerSeats.addArray().add(id).add(seat));
        ObjectNode lane = json.putObject("lane")
                .put("format", night.lane().format().name())
                .put("game", night.lane().game());
        ArrayNode steps = lane.putArray("steps");
        // A skip is the complement of the bowler's index, which makes it negative.
        night.lane().steps().forEach(step -> steps.add(step.skipped() ? ~step.bowler() : step.bowler()));
        ArrayNode bowlers = lane.putArray("bowlers");
        for (Lane.Bowler bowler : night.lane().bowlers()) {
            ArrayNode balls = bowlers.addObject()
                    .put("id", bowler.id())
                    .put("name", bowler.name())
                    .put("earlier", bowler.earlier())
                    .put("seat", bowler.seat())
                    .putArray("balls");
            bowler.card()
                    .balls()
                    .forEach(ball ->
                            balls.addArray().add(ball.pins()).add(ball.note().name()));
        }
    }

    @Override
    public LaneNight read(Fields json, int version) {
        Fields lane = json.get("lane");
        Format format = Format.valueOf(lane.get("format").text());
        List<Lane.Bowler> bowlers = lane.get("bowlers")
                .list(bowler -> new Lane.Bowler(
                        bowler.get("id").text(),
                        bowler.get("name").text(),
                        card(bowler, format, version),
                        bowler.get("earlier").integer(),
                        bowler.optional("seat").map(Fields::integer).orElse(0)));
        List<Lane.Step> steps = lane.optional("steps").map(Fields::integers).orElse(List.of()).stream()
                .map(step -> new Lane.Step(Objects.checkIndex(Math.max(step, ~step), bowlers.size()), step < 0))
                .toList();
        if (bowlers.isEmpty()) {
            throw new IllegalArgumentException("A lane without bowlers");
        }
        return new LaneNight(
                json.get("id").text(),
                new Lane(format, bowlers, lane.get("game").integer(), steps),
                LocalDate.parse(json.get("day").text()).toString(),
                json.get("language").text(),
                json.get("closed").flag(),
                json.get("touched").number(),
                json.get("enteredBy").text(),
                json.get("entered").integers(),
                json.optional("aloneSince").map(Fields::integer).orElse(Integer.MAX_VALUE),
                json.optional("booking").map(LaneForm::booking).orElse(Booking.NONE));
    }

    private static Booking booking(Fields json) {
        return new Booking(
                json.get("number").integer(),
                json.get("opener").text(),
                json.get("match").text(),
                json.get("games").integer(),
                json.get("formerSeats").list(pair -> pair).stream()
                        .collect(toMap(
                                pair -> pair.get(0).text(), pair -> pair.get(1).integer())));
    }

    private static Card card(Fields bowler, Format format, int version) {
        Card card = Card.empty(format);
        for (Fields run : version == 1 ? bowler.get("card").get("frames").list(frame -> frame) : List.of(bowler)) {
            for (Ball ball : run.get("balls").list(LaneForm::ball)) {
                card = card.with(ball);
            }
        }
        return card;
    }

    private static Ball ball(Fields ball) {
        return new Ball(ball.get(0).integer(), Ball.Note.valueOf(ball.get(1).text()));
    }
}
