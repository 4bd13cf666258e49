package pipsandpins.notation;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A tree of dice and numbers. Its text reads back as the same tree. */
public sealed interface Expression
        permits Pool,
                Expression.Constant,
                Expression.Negation,
                Expression.Operation,
                Expression.Best,
                Expression.Rounded,
                Expression.Labelled {

    Range range();

    /** Its dice terms, from left to right. */
    Stream<Pool> pools();

    /** Asks for each dice term's total once, from left to right. */
    long total(ToLongFunction<Pool> dice);

    /** Asks for each dice term's text once, from left to right. */
    String text(Function<Pool, String> dice);

    Expression with(UnaryOperator<Pool> change);

    /** An operand that binds more loosely than its operator needs brackets. */
    default int binding() {
        return Operator.TIGHTEST;
    }

    private static String operand(Expression operand, int binding, Function<Pool, String> dice) {
        return operand.binding() < binding ? "(" + operand.text(dice) + ")" : operand.text(dice);
    }

    record Constant(long value) implements Expression {
        @Override
        public Range range() {
            return Range.of(value, value);
        }

        @Override
        public Stream<Pool> pools() {
            return Stream.empty();
        }

        @Override
        public long total(ToLongFunction<Pool> dice) {
            return value;
        }

        @Override
        public String text(Function<Pool, String> dice) {
            return Long.toString(value);
        }

        @Override
        public Expression with(UnaryOperator<Pool> change) {
            return this;
        }
    }

    record Negation(Expression operand) implements Expression {
        @Override
        public Range range() {
            return operand.range().negated();
        }

        @Override
        public Stream<Pool> pools() {
            return operand.pools();
        }

        @Override
        public long total(ToLongFunction<Pool> dice) {
            return -operand.total(dice);
        }

        @Override
        public String text(Function<Pool, String> dice) {
            return "-" + Expression.operand(operand, Operator.SIGN + 1, dice);
        }

        @Override
        public Expression with(UnaryOperator<Pool> change) {
            return new Negation(operand.with(change));
        }

        @Override
        public int binding() {
            return Operator.SIGN;
        }
    }

    record Operation(Expression left, Operator operator, Expression right) implements Expression {
        @Override
        public Range range() {
            return left.range().with(right.range(), operator::apply);
        }

        @Override
        public Stream<Pool> pools() {
            return Stream.concat(left.pools(), right.pools());
        }

        @Override
        public long total(ToLongFunction<Pool> dice) {
            return operator.apply(left.total(dice), right.total(dice));
        }

        @Override
        public String text(Function<Pool, String> dice) {
            String first = Expression.operand(left, binding(), dice);
            String second = operator.scales()
                    ? BigDecimal.valueOf(right.range().least(), 2)
                            .stripTrailingZeros()
                            .toPlainString()
                    : Expression.operand(right, binding() + 1, dice);
            // Two minus signs in a row are refused.
            return first
                    + operator.symbol
                    + (operator == Operator.MINUS && second.startsWith("-") ? "(" + second + ")" : second);
        }

        @Override
        public Expression with(UnaryOperator<Pool> change) {
            return new Operation(left.with(change), operator, right.with(change));
        }

        @Override
        public int binding() {
            return operator.binding;
        }
    }

    /** The highest or the lowest of several totals. */
    record Best(List<Expression> totals, boolean highest) implements Expression {
        long of(long a, long b) {
            return highest ? Math.max(a, b) : Math.min(a, b);
        }

        @Override
        public Range range() {
            return totals.stream()
                    .map(Expression::range)
                    .reduce((a, b) -> a.with(b, this::of))
                    .orElseThrow();
        }

        @Override
        public Stream<Pool> pools() {
            return totals.stream().flatMap(Expression::pools);
        }

        @Override
        public long total(ToLongFunction<Pool> dice) {
            return totals.stream()
                    .mapToLong(each -> each.total(dice))
                    .reduce(this::of)
                    .orElseThrow();
        }

        @Override
        public String text(Function<Pool, String> dice) {
            return totals.stream().map(each -> each.text(dice)).collect(joining(",", "{", highest ? "}kh1" : "}kl1"));
        }

        @Override
        public Expression with(UnaryOperator<Pool> change) {
            return new Best(totals.stream().map(each -> each.with(change)).toList(), highest);
        }
    }

    /** A {@code floor} or a {@code ceil}. It only shows which way its operand's divisions round. */
    record Rounded(Expression operand, boolean up) implements Expression {
        @Override
        public Range range() {
            return operand.range();
        }

        @Override
        public Stream<Pool> pools() {
            return operand.pools();
        }

        @Override
        public long total(ToLongFunction<Pool> dice) {
            return operand.total(dice);
        }

        @Override
        public String text(Function<Pool, String> dice) {
            return (up ? "ceil(" : "floor(") + operand.text(dice) + ")";
        }

        @Override
        public Expression with(UnaryOperator<Pool> change) {
            return new Rounded(operand.with(change), up);
        }
    }

    record Labelled(Expression operand, String label) implements Expression {
        @Override
        public Range range() {
            return operand.range();
        }

        @Override
        public Stream<Pool> pools() {
            return operand.pools();
        }

        @Override
        public long total(ToLongFunction<Pool> dice) {
            return operand.total(dice);
        }

        @Override
        public String text(Function<Pool, String> dice) {
            return Expression.operand(operand, Operator.TIGHTEST, dice) + "[" + label + "]";
        }

        @Override
        public Expression with(UnaryOperator<Pool> change) {
            return new Labelled(operand.with(change), label);
        }

        @Override
        public int binding() {
            return Operator.SIGN + 1;
        }
    }
}
