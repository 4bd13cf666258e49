package pipsandpins.feature;

import java.util.List;
import pipsandpins.engine.Call;

/** A feature with a part in the recap. */
public interface HasHighlights {

    /** Its highlights of these days for a recap, the most notable first. */
    List<Highlight> highlights(Call call, Days days);
}
