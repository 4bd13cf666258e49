/** Help, settings and erasure. */
@NullMarked
package pipsandpins.server;

import org.jspecify.annotations.NullMarked;
