/** What every picture is drawn with, and the pictures of dice, bowling cards and averages. */
@NullMarked
package pipsandpins.picture;

import org.jspecify.annotations.NullMarked;
