#pragma once

#include "core/basics/job.h"
#include "core/basics/result.h"
#include "core/board/board.h"

#include <QStringList>

namespace dominoscope::app {

/// The verdict on what is shown.
struct Card {
    enum class Tone : std::uint8_t { Good, Bad, Many, Plain };
    Tone tone = Tone::Plain;
    QString headline;
    QStringList lines = {};
};

/// Something to count in the background, for the verdict card.
struct Tally {
    /// Made by `sayOf`, with %1 for the number. The count is filled in when it is known.
    Phrase words;
    std::function<Result<std::string>(const Job&)> count;
};

/// What is worth counting beside a verdict.
struct Counts {
    /// The domino tilings of this board, which can also be estimated.
    const Board* board = nullptr;
    /// In order.
    std::vector<Tally> tallies = {};
};

} // namespace dominoscope::app
