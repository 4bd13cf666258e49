package pipsandpins.feature;

import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.engine.Call;

/** A feature with buttons on the first screen. */
public interface HasStarters extends Feature {

    /** Its buttons on the first screen, each of which starts something. That screen has room for five in all. */
    List<Button> starters(Call call);
}
