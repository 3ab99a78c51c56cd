#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

/// How someone without the engines, such as a web page's script, tells a right answer: by counting and comparing.
enum class KeyRule : std::uint8_t {
    None, ///< It takes a search or a proof.
    Number,
    Choice,
    Cover,      ///< No cell is left, and no piece is owed.
    Listed,     ///< The blocked or marked cells are one of `answers`.
    Reach,      ///< The dominoes lie as in the solution.
    Forced,     ///< Each domino has a cell with one free neighbor, once those before it lie.
    ForcesRest, ///< `best` dominoes lie, and all other cells are forced in turn.
    Crowded,    ///< The marked cells have one color, and fewer neighbors than they are.
    Balanced,   ///< Each line is half white and half black.
    OddLine,    ///< The marks lie in one line, and take in its covered cells, whose number is odd.
    NoRoom,     ///< No piece fits any more, with `best` pieces or marks.
    Mix,        ///< As `Cover`, with `best` of the `counted` pieces.
    Connected,  ///< All blocks lie, and each color is in one piece.
};

struct ListedAnswer {
    /// In reading order.
    std::vector<Cell> cells;
    Phrase why;
};

struct AnswerKey {
    KeyRule rule = KeyRule::None;
    /// For `Listed`: all that are right, and cells about which the solution says nothing.
    std::vector<ListedAnswer> answers = {};
    std::vector<Cell> undecided = {};
    /// For `Listed`, the most cells that the task allows, or 0 if it does not say.
    int best = 0;
    bool wantsMost = false;
    /// Places in the tray.
    std::vector<int> counted = {};
};

/// Solves nothing. Right answers are listed only where there are few to try.
[[nodiscard]] KeyRule keyRuleFor(const Task& task, const Subject& start);

[[nodiscard]] AnswerKey answerKeyOf(const SolvedTask& solved, const Job& job = {});

} // namespace dominoscope
