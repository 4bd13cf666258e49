/** The rules of Snyd, which is Liar's dice as Danes play it, and its computer players. */
@NullMarked
package pipsandpins.snyd;

import org.jspecify.annotations.NullMarked;
