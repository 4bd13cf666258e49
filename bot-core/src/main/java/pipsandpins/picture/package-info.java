/** What every picture is drawn with. */
@NullMarked
package pipsandpins.picture;

import org.jspecify.annotations.NullMarked;
