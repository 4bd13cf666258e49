/** The week in a picture, on request or every Monday. */
@NullMarked
package pipsandpins.commands.recap;

import org.jspecify.annotations.NullMarked;
