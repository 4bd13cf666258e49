package pipsandpins.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;
import pipsandpins.bowling.bot.LaneForm;
import pipsandpins.dice.Secret;
import pipsandpins.feature.Feature;
import pipsandpins.feature.StandardFeatures;
import pipsandpins.picture.Painter;
import pipsandpins.store.LaneNight;
import pipsandpins.store.ReleasedForms;
import pipsandpins.store.Sitting;
import pipsandpins.store.StoredForm;
import pipsandpins.table.bot.TableForm;

/** Supplies the features and stored forms, as a service, to deprecated 1.0.0 methods that take neither. */
@API(status = INTERNAL)
public final class FirstRelease implements StandardFeatures, ReleasedForms {
    @Override
    public List<Feature> create() {
        return Features.all(DiceGames.ALL, Secret::die, Painter.NONE);
    }

    @Override
    public StoredForm<Sitting> tables() {
        return new TableForm(DiceGames.ALL);
    }

    @Override
    public StoredForm<LaneNight> lanes() {
        return LaneForm.LANES;
    }
}
