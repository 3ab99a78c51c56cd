#include "core/pieces/search/position.h"

#include <algorithm>

namespace dominoscope::pieces {

Position::Position(const Cover& cover, Meter& meter)
    : cover_(cover), meter_(meter), ways_(cover.itemCount()), cuts_(cover.itemCount() - cover.cellCount()),
      open_(cover.optionCount(), 1), used_(cover.pieceCount()), spare_(cover.cellCount()) {
    for (int item = 0; item < cover.itemCount(); ++item)
        ways_[item] = static_cast<int>(cover.holdersOf(item).size());
    for (int at = 0; at < cover.pieceCount(); ++at) {
        const Cover::Quota& piece = cover.quotaOf(at);
        spare_ -= std::int64_t{piece.least} * piece.size;
        waysOfPiece_.push_back(cover.firstOptionOf(at + 1) - cover.firstOptionOf(at));
        if (piece.least > 0) demanded_.push_back(at);
    }
    closeUnavailablePieces();
}

void Position::close(int option) {
    if (open_[option] == 0) return;
    open_[option] = 0;
    closed_.push_back(option);
    --waysOfPiece_[cover_.pieceOf(option)];
    for (const int item : cover_.itemsOf(option))
        --ways_[item];
}

void Position::closeUnavailablePieces() {
    for (int at = 0; at < cover_.pieceCount(); ++at) {
        const Cover::Quota& piece = cover_.quotaOf(at);
        const bool affordable = spare_ >= (used_[at] < piece.least ? 0 : piece.size);
        if ((available_ >> at & 1) == 0 || (affordable && used_[at] < piece.most)) continue;
        available_ &= ~(std::uint64_t{1} << at);
        for (int option = cover_.firstOptionOf(at); option < cover_.firstOptionOf(at + 1); ++option)
            close(option);
        meter_.spend(cover_.firstOptionOf(at + 1) - cover_.firstOptionOf(at));
    }
}

void Position::lay(int option) {
    history_.push_back({closed_.size(), available_, spare_, firstUncovered_});
    laid_.push_back(option);
    const Cover::Quota& piece = cover_.quotaOf(cover_.pieceOf(option));
    std::int64_t work = 32;
    for (const int item : cover_.itemsOf(option)) {
        if (item >= cover_.cellCount()) {
            ++cuts_[item - cover_.cellCount()];
            continue;
        }
        for (const int rival : cover_.holdersOf(item))
            close(rival);
        ways_[item] += kCovered;
        work += std::ssize(cover_.holdersOf(item));
    }
    if (used_[cover_.pieceOf(option)]++ >= piece.least) spare_ -= piece.size;
    closeUnavailablePieces();
    while (!isFull() && isCovered(firstUncovered_))
        ++firstUncovered_;
    meter_.spend(work + 2 * piece.size * static_cast<std::int64_t>(closed_.size() - history_.back().closed));
}

void Position::undo() {
    const Before before = history_.back();
    history_.pop_back();
    for (; closed_.size() > before.closed; closed_.pop_back()) {
        open_[closed_.back()] = 1;
        ++waysOfPiece_[cover_.pieceOf(closed_.back())];
        for (const int item : cover_.itemsOf(closed_.back()))
            ++ways_[item];
    }
    for (const int item : cover_.itemsOf(laid_.back())) {
        if (item < cover_.cellCount())
            ways_[item] -= kCovered;
        else
            --cuts_[item - cover_.cellCount()];
    }
    --used_[cover_.pieceOf(laid_.back())];
    laid_.pop_back();
    available_ = before.available;
    spare_ = before.spare;
    firstUncovered_ = before.firstUncovered;
}

bool Position::isLost() const {
    meter_.spend(std::ssize(cuts_));
    for (std::size_t line = 0; line < cuts_.size(); ++line) {
        if (cuts_[line] == 0 && ways_[cover_.cellCount() + line] == 0) return true;
    }
    const auto lacksRoom = [&](int piece) { return used_[piece] + waysOfPiece_[piece] < cover_.quotaOf(piece).least; };
    return spare_ < 0 || std::any_of(demanded_.begin(), demanded_.end(), lacksRoom);
}

std::optional<int> Position::pieceTighterThan(int ways) const {
    std::optional<int> tightest;
    for (const int at : demanded_) {
        const Cover::Quota& piece = cover_.quotaOf(at);
        if (piece.least != piece.most || used_[at] != piece.most - 1 || waysOfPiece_[at] >= ways) continue;
        ways = waysOfPiece_[at];
        tightest = at;
    }
    return tightest;
}

int Position::tightestCell(int reach) const {
    const auto first = ways_.begin() + firstUncovered_;
    const auto end = first + std::min(reach, cover_.cellCount() - firstUncovered_);
    meter_.spend((end - first) / 2);
    // Two passes, since the first then runs on vectors.
    int fewest = kCovered;
    for (auto at = first; at != end; ++at)
        fewest = std::min(fewest, *at);
    return static_cast<int>(std::find(first, end, fewest) - ways_.begin());
}

} // namespace dominoscope::pieces
