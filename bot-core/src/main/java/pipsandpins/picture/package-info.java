/** Bowling cards and charts as PNG pictures. */
@NullMarked
package pipsandpins.picture;

import org.jspecify.annotations.NullMarked;
