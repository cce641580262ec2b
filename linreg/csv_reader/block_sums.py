"""Find a row that is the sum of a block of adjacent rows, whatever its label.

Numbers sometimes add up by chance. So a match has a significance, −log₁₀ of its
probability: d means that chance gives so close a match about once in 10ᵈ trials.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, compress, count, islice, pairwise, repeat
from operator import gt, mul, sub

Column = list[float]
Block = tuple[int, int]  # a row's index, and the end of the rows that follow it

MIN_TERM_COUNT = 3  # made-up data often add up two numbers, as in 0, 1, 2, 3
SUM_RTOL = 0.005  # the tolerance for a sum whose terms have been rounded
MIN_SIGNIFICANCE = 4  # after allowing for the number of trials
MIN_COLUMN_SIGNIFICANCE = 0.5  # a column with less does not count as a match
MAX_SEARCH_COLUMNS = 10  # this many propose blocks, so that the time stays linear
# Coarse values add up by chance more often. These estimate a column's resolution.
DIVISOR_SAMPLE_COUNT = 10  # values whose common divisor is computed
MAX_UNIT_COUNT = 10**7  # in a total: a smaller unit could be float round-off
NEIGHBOUR_COUNT = 100  # rows on each side that are searched for repeated values
DISCRETE_RATIO = 0.8  # a column is discrete if at most this fraction is distinct


def find_block_sums(columns: list[Column]) -> Iterator[tuple[int, range]]:
    """Yield the index of each row that is a sum, and the indices of its terms."""
    row_count = len(columns[0])
    for i, end in find_sums_of_rows_below(columns):
        yield i, range(i + 1, end)
    for i, end in find_sums_of_rows_below([column[::-1] for column in columns]):
        yield row_count - 1 - i, range(row_count - end, row_count - 1 - i)


def find_sums_of_rows_below(columns: list[Column]) -> Iterator[Block]:
    """Test the whole table as a block, and then each block that a column proposes."""
    row_count = len(columns[0])
    if is_significant(columns, 0, row_count):
        yield 0, row_count
    prefix_sums = [[0.0, *accumulate(column)] for column in columns]
    searched = list(zip(columns, prefix_sums))[-MAX_SEARCH_COLUMNS:]
    proposals = {block for pair in searched for block in propose_blocks(*pair)}
    for i, end in sorted(proposals):
        match_count = sum(
            column[i] != 0 and is_close(column[i], sums[end] - sums[i + 1])
            for column, sums in zip(columns, prefix_sums)
        )
        if match_count >= 2 and is_significant(columns, i, end):
            yield i, end


def propose_blocks(column: Column, prefix_sums: Column) -> Iterator[Block]:
    """Bisect for the blocks that add up, unless the column has a negative value."""
    if min(column) < 0:
        return
    shortest_sums = map(sub, prefix_sums[1 + MIN_TERM_COUNT :], prefix_sums[1:])
    upper_limits = map(mul, column, repeat(1 + SUM_RTOL))
    for i in compress(count(), map(gt, upper_limits, shortest_sums)):
        expected = prefix_sums[i + 1] + column[i]
        tolerance = SUM_RTOL * column[i]
        position = bisect_left(prefix_sums, expected, i + 2 + MIN_TERM_COUNT)
        for end in position - 1, position:
            if end < len(prefix_sums) and abs(prefix_sums[end] - expected) <= tolerance:
                yield i, end


def is_significant(columns: list[Column], i: int, end: int) -> bool:
    """Whether chance is unlikely to explain how well the block adds up to row i."""
    significances = compute_column_significances(columns, i, end)
    row_count, match_count = len(columns[0]), len(significances)
    subset_digits = math.log10(math.comb(len(columns), match_count))  # of the columns
    if end - i == row_count:  # one trial, in which row i must also be the largest
        min_match_count, trial_digits = 1, -math.log10(row_count)
    else:  # a trial above and below each row
        min_match_count, trial_digits = 2, math.log10(2 * row_count)
    return (
        match_count >= min_match_count
        and sum(significances) - subset_digits - trial_digits >= MIN_SIGNIFICANCE
        and not are_proportional([column[i:end] for column in columns])
    )


def compute_column_significances(
    columns: list[Column], i: int, end: int
) -> list[float]:
    """The significance of each column in which the block adds up to row i."""
    significances, last_match = [], None
    for column in columns:
        block = column[i:end]
        if not is_sum_of_rest(block):
            continue
        neighbours = column[max(0, i - NEIGHBOUR_COUNT) : i + NEIGHBOUR_COUNT]
        resolution = max(
            compute_common_divisor(block), compute_level_spacing(neighbours)
        )
        digits = compute_significance(block, resolution, last_match)
        if digits >= MIN_COLUMN_SIGNIFICANCE:
            significances.append(digits)
            last_match = block
    return significances


def is_sum_of_rest(block: Column) -> bool:
    total, *terms = block
    return total != 0 and has_several_terms(terms) and is_close(total, sum(terms))


def compute_significance(
    block: Column, resolution: float, last_match: Column | None
) -> float:
    """The digits to which block[0] is the sum of the rest, beyond what was predictable.

    Each value of a doubling series is nearly the sum of the smaller ones. And a column
    adds up whenever another does, to the extent that the two are proportional.
    """
    total, *terms = block
    chance_error = min(abs(total), abs(total - 2 * terms[0]))
    if last_match:
        prediction = [total / last_match[0] * value for value in last_match]
        chance_error = min(chance_error, math.dist(block, prediction))
    error = max(2 * abs(total - sum(terms)), resolution / 2, math.ulp(total))
    return math.log10(max(1, chance_error / error))


def compute_common_divisor(block: Column) -> float:
    """The largest unit of the values: 50 for 350, 100 and 250, or 1/3 for 1 and 2/3."""
    sample = islice(filter(None, block), DIVISOR_SAMPLE_COUNT)
    ratios = [Fraction(v) / Fraction(block[0]) for v in sample]
    denominators = [r.limit_denominator(MAX_UNIT_COUNT).denominator for r in ratios]
    return abs(block[0]) / min(math.lcm(*denominators), MAX_UNIT_COUNT)


def compute_level_spacing(values: Column) -> float:
    """The smallest gap between values that repeat a lot, as scores do, or else 0."""
    levels = sorted({*values} - {0})
    if len(levels) > DISCRETE_RATIO * (len(values) - values.count(0)):
        return 0
    return min(
        (b - a for a, b in pairwise(levels) if not math.isclose(a, b)), default=0
    )


def is_close(total: float, block_sum: float) -> bool:
    return math.isclose(total, block_sum, rel_tol=SUM_RTOL, abs_tol=1e-9)


def has_several_terms(terms: Column) -> bool:
    return len(terms) - terms.count(0) >= MIN_TERM_COUNT


def are_proportional(columns: list[Column]) -> bool:
    """Whether every row is a multiple of the first, as when y = 2x.

    Then y adds up whenever x does, and a real total would lie on the line anyway.
    """
    *features, y = columns
    return all(
        math.isclose(x_i * y[0], x[0] * y_i) for x in features for x_i, y_i in zip(x, y)
    )
