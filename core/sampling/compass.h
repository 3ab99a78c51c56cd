#pragma once

#include "core/board/board.h"

namespace dominoscope {

/// The four classes of dominoes, by direction and chessboard color. Each is named for the way it slides in
/// shuffling, and fills that corner of an Aztec diamond.
enum class Heading : std::uint8_t { North, East, South, West };

class Compass {
public:
    /// A horizontal domino on the board's first cell that is not blocked heads north. Lozenges that lean right do;
    /// those that lean left head south, and upright ones west.
    explicit Compass(const Board& board) {
        Index first = board.firstIndex();
        while (first < board.endIndex() && board[first] == Square::Blocked)
            ++first;
        northStartsDark_ = board.grid() != kTriangles && Board::isDark(first);
    }

    /// For either half of a domino: `half` is what lies on `cell`.
    [[nodiscard]] Heading headingOf(Index cell, Square half) const {
        const bool likeNorth = (Board::isDark(cell) == northStartsDark_) == isFirstHalf(half);
        if (half == Square::LeftHalf || half == Square::RightHalf) return likeNorth ? Heading::North : Heading::South;
        return likeNorth ? Heading::West : Heading::East;
    }

private:
    bool northStartsDark_;
};

constexpr Direction directionOf(Heading heading) {
    constexpr std::array kByHeading{Direction::Up, Direction::Right, Direction::Down, Direction::Left};
    return kByHeading[static_cast<int>(heading)];
}

} // namespace dominoscope
