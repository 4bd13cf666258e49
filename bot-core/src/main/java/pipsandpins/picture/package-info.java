/** Bowling cards, charts, posters and dice as PNG pictures. */
@NullMarked
package pipsandpins.picture;

import org.jspecify.annotations.NullMarked;
