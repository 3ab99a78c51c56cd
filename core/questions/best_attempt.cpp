#include "core/questions/best_attempt.h"

#include "core/document/laying.h"
#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/words/telling.h"

#include <algorithm>

namespace dominoscope {

namespace optima = pieces::optima;

pieces::Remainder openingOf(Subject subject) {
    keepFirstLaid(subject, 0);
    return restOf(subject);
}

std::string mixWordFor(const pieces::Tray& tray, optima::Goal goal) {
    return (goal.maximizes() ? "most:" : "fewest:") +
           (goal.piece == optima::kAllPieces ? "all" : tray.pieces[goal.piece].name);
}

optima::Goal mixFrom(std::string_view word, const pieces::Tray& tray) {
    using enum optima::Aim;
    const std::string_view way = word.substr(0, word.find(':'));
    if ((way == "most" || way == "fewest") && way != word) {
        const optima::Aim aim = way == "most" ? Most : Fewest;
        const std::string_view piece = word.substr(way.size() + 1);
        if (piece == "first") return {aim, 0};
        if (const auto goal = optima::readGoal(aim, piece, tray)) return *goal;
    }
    const auto isSmaller = [](const pieces::Piece& one, const pieces::Piece& other) {
        return one.size() < other.size();
    };
    const auto [smallest, largest] = std::minmax_element(tray.pieces.begin(), tray.pieces.end(), isSmaller);
    if (smallest->size() == largest->size()) return {Most, 0};
    return {Fewest, smallest->size() == 1 ? static_cast<int>(smallest - tray.pieces.begin()) : optima::kAllPieces};
}

Score scoreOf(const Subject& subject, const std::vector<Cell>& marked, optima::Goal goal) {
    const bool blocks = goal.aim == optima::Aim::Block;
    pieces::Remainder rest = blocks ? openingOf(subject) : restOf(subject);
    Score score{blocks ? 0 : optima::scoreOf(rest.tray, goal, laidOn(subject))};
    for (const Cell cell : marked) {
        if (blocks && rest.board.contains(cell) && std::exchange(rest.board[cell], Square::Blocked) == Square::Free)
            ++score.number;
    }
    if (goal.tiles()) {
        const int left = rest.board.count(Square::Free);
        const bool owes = std::any_of(rest.tray.pieces.begin(), rest.tray.pieces.end(),
                                      [](const pieces::Piece& piece) { return piece.least > 0; });
        score.isComplete = left == 0 && !owes;
        score.words = left > 0 ? sayOf(left, "%n cell left to cover.", "%n cells left to cover.")
                      : owes   ? say("Every cell is covered, but the tray has pieces that must be used.")
                               : say("Every cell is covered.");
        return score;
    }
    const std::optional<pieces::Placement> room = optima::findRoom(rest.board, rest.tray);
    score.isComplete = !room;
    if (room) score.room = room->cells;
    if (blocks)
        score.words = room ? say("A piece still fits.") : say("No piece fits any more.");
    else
        score.words = room ? say("There is room for another piece.") : say("No more can be laid.");
    return score;
}

Assessment assess(const Score& score, const optima::Optimum& optimum, const pieces::Tray& tray) {
    const optima::Goal goal = optimum.goal;
    const bool showsRoom = goal.aim != optima::Aim::Pack && score.number > 0;
    const std::vector amount{optima::amountOf(score.number, tray, goal)};
    if (!score.isComplete)
        return {Grade::Unfinished, sentences({score.number > 0 ? say("You have %1.", amount) : Phrase(), score.words}),
                showsRoom ? score.room : std::vector<Cell>()};
    if (score.number == optimum.bound.number) return {Grade::Right, say("%1: nobody can do better.", amount)};
    if (!optimum.best || !goal.prefers(*optimum.best, score.number))
        return {Grade::Unfinished,
                say("You have %1. The search found nothing better, but could not rule it out.", amount)};
    return {Grade::Wrong, goal.maximizes() ? say("You have %1, but more are possible.", amount)
                                           : say("You have %1, but it can be done with fewer.", amount)};
}

} // namespace dominoscope
