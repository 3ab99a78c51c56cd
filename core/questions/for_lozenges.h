#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

[[nodiscard]] inline Phrase worded(const Board& board, Phrase ofDominoes, Phrase ofLozenges) {
    return board.grid() == kTriangles ? std::move(ofLozenges) : std::move(ofDominoes);
}

/// `kind`, which on triangles has the label and the judge of `ofLozenges`.
[[nodiscard]] inline TaskKind alsoForLozenges(TaskKind kind, const TaskKind& ofLozenges) {
    kind.labelOnTriangles = ofLozenges.label;
    kind.judge = [onSquares = kind.judge, onTriangles = ofLozenges.judge](const SolvedTask& solved,
                                                                          const Attempt& attempt, const Job& job) {
        return (solved.start.board().grid() == kTriangles ? onTriangles : onSquares)(solved, attempt, job);
    };
    return kind;
}

} // namespace dominoscope
