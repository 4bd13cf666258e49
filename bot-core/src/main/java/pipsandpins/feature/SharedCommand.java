package pipsandpins.feature;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Upload;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.OwnRanges;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.store.PrivateBoard;

/** A command together with the features that may take it over. */
public record SharedCommand(Command owner, List<Takeover> takeovers) implements Command {
    /** A feature's commands, each with any takeovers of it that these features have. */
    public static List<Command> of(Feature feature, List<Feature> features) {
        List<Takeover> all =
                features.stream().flatMap(each -> each.takeovers().stream()).toList();
        return feature.commands().stream()
                .map(command -> {
                    List<Takeover> own = all.stream()
                            .filter(takeover -> takeover.command()
                                    .equals(command.declaration().name()))
                            .toList();
                    return own.isEmpty() ? command : new SharedCommand(command, own);
                })
                .toList();
    }

    @Override
    public Reply run(Call call) {
        return taker(call).map(takeover -> takeover.run(call)).orElseGet(() -> owner.run(call));
    }

    @Override
    public Reply repeated(Call call) {
        return taker(call).map(takeover -> takeover.repeated(call)).orElseGet(() -> owner.repeated(call));
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return owner.playsOn(call, board) || takeovers.stream().anyMatch(takeover -> takeover.playsOn(call, board));
    }

    /**
     * The takeover that the caller was engaged in last, if that was later than in the owner. The owner is checked last,
     * which usually spares that read.
     */
    private Optional<Takeover> taker(Call call) {
        if (call.privateBoard().isPresent()) {
            return takeovers.stream()
                    .filter(takeover ->
                            takeover.playsOn(call, call.privateBoard().get()))
                    .findFirst();
        }
        return takeovers.stream()
                .flatMap(takeover -> takeover.engagedAt(call).map(time -> Map.entry(takeover, time)).stream())
                .max(Map.Entry.comparingByValue())
                .filter(latest ->
                        owner.engagedAt(call).map(latest.getValue()::isAfter).orElse(true))
                .map(Map.Entry::getKey);
    }

    @Override
    public Declaration declaration() {
        return owner.declaration();
    }

    @Override
    public Weight weight() {
        return owner.weight();
    }

    @Override
    public Weight weight(Upload attached) {
        return owner.weight(attached);
    }

    @Override
    public Weight weight(ButtonData pressed) {
        return owner.weight(pressed);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return owner.press(call, data);
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return owner.suggesters();
    }

    @Override
    public Optional<OwnRanges> ranges(Call call, Map<String, String> given) {
        return owner.ranges(call, given);
    }

    @Override
    public Map<String, String> shortcuts() {
        return owner.shortcuts();
    }

    @Override
    public boolean forAdmins() {
        return owner.forAdmins();
    }
}
