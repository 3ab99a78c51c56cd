#include "core/pieces/count.h"
#include "core/pieces/recurrence/recurrence.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"
#include "tests/support/piece_problems.h"

namespace dominoscope::testing {

namespace {

/// Its result is the count at `length`, after the recurrence has been found and checked.
Contender findingRecurrence(int height, const char* list, int length) {
    return {"ours", [=]() -> Work {
                return [=, tray = trayOf(list)] {
                    const Result<pieces::StripCount> count = pieces::countAtAnyLength(height, tray, length, kNoHurry);
                    return count ? count->recurrence.terms[length - 1] : "";
                };
            }};
}

/// The baseline only counts each length up to `length` on its own, which is what guessing the recurrence would need.
Contender countingEachLength(int height, const char* list, int length) {
    return {"each-length", [=]() -> Work {
                return [=, tray = trayOf(list)] {
                    std::string last;
                    for (int each = 1; each <= length; ++each)
                        last = pieces::countTilings(Board(height, each), tray, {}, kNoHurry).value_or("");
                    return last;
                };
            }};
}

} // namespace

void compareRecurrences() {
    compare({"recurrence/dominoes-10", {findingRecurrence(10, "1x2", 64)}, Goal::SecondsAtMost, 1});
    compare({"recurrence/dominoes-14", {findingRecurrence(14, "1x2", 256)}});
    compare({"recurrence/tetrominoes-4",
             {findingRecurrence(4, "tetrominoes", 70), countingEachLength(4, "tetrominoes", 70)},
             Goal::TimesFaster,
             1});
    compare({"recurrence/pentominoes-5", {findingRecurrence(5, "pentominoes", 648)}});
    compare({"recurrence/Y5-10", {findingRecurrence(10, "Y5", 10)}});
}

} // namespace dominoscope::testing
