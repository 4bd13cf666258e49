package pipsandpins.feature;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.engine.Call;

/** A feature with a part in {@code /verify}. */
public interface HasProofs {

    /** What {@code /verify} reveals of it: only secrets that no game depends on any more. */
    List<Block> proofs(Call call);
}
