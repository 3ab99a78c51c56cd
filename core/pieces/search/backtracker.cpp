#include "core/pieces/search/backtracker.h"

#include <utility>

namespace dominoscope::pieces {

Backtracker::Choice Backtracker::choiceFor(int cell) const {
    return {cover_.holdersOf(cell).data(), 0, static_cast<int>(cover_.holdersOf(cell).size())};
}

Backtracker::Choice Backtracker::tightestChoice() const {
    constexpr int kCellsInReach = 1024;
    const int cell = position_.tightestCell(kCellsInReach);
    if (position_.waysOf(cell) == 0) return {};
    const std::optional<int> piece = position_.pieceTighterThan(position_.waysOf(cell));
    return piece ? Choice{nullptr, cover_.firstOptionOf(*piece), cover_.firstOptionOf(*piece + 1)} : choiceFor(cell);
}

void Backtracker::beginAt(const std::vector<int>& solution) {
    for (const int option : solution) {
        choices_.push_back(choiceFor(cover_.firstCellOf(option)));
        choices_.back().tried = option;
        position_.lay(option);
    }
}

Outcome Backtracker::next(std::int64_t until) {
    while (meter_.spent() < until) {
        if (std::exchange(atNewPosition_, false) && !position_.isLost()) {
            if (position_.isFull()) return Outcome::Found;
            choices_.push_back(tightestChoice());
        }
        if (choices_.empty()) return Outcome::Exhausted;
        if (position_.laid().size() == choices_.size()) position_.undo();
        Choice& choice = choices_.back();
        while (choice.next < choice.end && (!position_.isOpen(choice.option()) || choice.option() == choice.tried))
            ++choice.next;
        if (choice.next == choice.end) {
            choices_.pop_back();
            continue;
        }
        position_.lay(choice.option());
        ++choice.next;
        atNewPosition_ = true;
    }
    return Outcome::Paused;
}

} // namespace dominoscope::pieces
