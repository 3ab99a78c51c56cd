#pragma once

#include "core/basics/result.h"
#include "core/problems/fault.h"

#include <any>

namespace dominoscope {

struct CaseReport {
    Faults faults;
    /// The answer's first line for this case, or 0 if the answer ends before it.
    int firstLine = 0;
    /// The problem's own kind of answer, as far as it could be read, so that a wrong one can still be drawn.
    std::any answer;
};

enum class Judgement : std::uint8_t { Accepted, WrongAnswer, Unreadable };

struct Report {
    std::vector<CaseReport> cases;
    /// What a judge would refuse, though it changes no verdict here.
    std::vector<Error> warnings = {};

    [[nodiscard]] Judgement judgement() const {
        Judgement worst = Judgement::Accepted;
        for (const CaseReport& each : cases) {
            for (const Faults::Tally& tally : each.faults.tallies()) {
                if (tally.kind.unreadable) return Judgement::Unreadable;
                worst = Judgement::WrongAnswer;
            }
        }
        return worst;
    }

    /// The index of the first case with a fault, or the number of cases.
    [[nodiscard]] int firstFailure() const {
        int at = 0;
        while (at < std::ssize(cases) && cases[at].faults.empty())
            ++at;
        return at;
    }
};

} // namespace dominoscope
