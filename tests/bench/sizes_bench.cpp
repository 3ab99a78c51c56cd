#include "core/sizes/large_board.h"
#include "core/sizes/words/statement.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"
#include "tests/core/sizes/families.h"

namespace dominoscope::testing {

namespace {

/// It gives up unless the rules are as complete as expected.
Contender proving(const char* family, const char* list, bool complete) {
    return {"ours", [=]() -> Work {
                return [complete, family = familyFrom(family), tray = trayOf(list)] {
                    const sizes::Theorem theorem = sizes::findTheorem(family, tray).value();
                    return theorem.complete == complete ? english(statementOf(theorem)) : "";
                };
            }};
}

Contender fillingTheTable(const char* family, const char* list) {
    constexpr int kSide = 12;
    return {"ours", [=]() -> Work {
                return [family = familyFrom(family), tray = trayOf(list)] {
                    const auto goesOn = [](const sizes::Theorem& soFar) {
                        return !soFar.complete && (!soFar.seenUpTo || soFar.seenUpTo->columns < kSide);
                    };
                    return std::string(goesOn(sizes::findTheorem(family, tray, {}, {}, goesOn).value()) ? ""
                                                                                                        : "filled");
                };
            }};
}

void compareFamily(const std::string& name, const char* family, const char* list, bool complete = true) {
    compare({"sizes/theorem/" + name, {proving(family, list, complete)}, Goal::SecondsAtMost, 5});
    compare({"sizes/table/" + name, {fillingTheTable(family, list)}, Goal::SecondsAtMost, 0.5});
}

} // namespace

void compareSizes() {
    compareFamily("NxN-T4", "NxN", "T4");
    compareFamily("NxN-L3", "NxN", "L3");
    compareFamily("NxN-squares", "NxN", "2x2,3x3");
    compareFamily("notched-L4", "square:#.#/.../#.#", "L4");
    compareFamily("15xN-U5-X5", "15xN", "U5,X5");
    compareFamily("MxN-I4", "MxN", "I4");
    compareFamily("MxN-L3", "MxN", "L3");
    compareFamily("MxN-T4", "MxN", "T4", false);
    const auto prepareStrip = []() -> Work {
        return [] { return english(sizes::settleByRules(Board(8, 2014), trayOf("T4")).why); };
    };
    compare({"sizes/one-board/8x2014-T4", {{"ours", prepareStrip}}});
}

} // namespace dominoscope::testing
