/** The command line. */
@NullMarked
package pipsandpins.app;

import org.jspecify.annotations.NullMarked;
