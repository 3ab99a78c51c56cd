#pragma once

#include "core/tiling/analysis.h"

#include <optional>
#include <ostream>

namespace dominoscope {

/// What `analyze` prints for dominoes: the verdict, its reason, and the boards that show it.
struct AnalysisReport {
    const Board& board;
    const Analysis& analysis;
    /// The board with a smallest forcing set on it, if one was asked for.
    std::optional<Board> forcingSet;

    void writeText(std::ostream& out) const;
    /// One object on one line.
    void writeJson(std::ostream& out) const;
};

} // namespace dominoscope
