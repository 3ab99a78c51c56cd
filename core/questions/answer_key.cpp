#include "core/questions/answer_key.h"

#include "core/pieces/optima/optimum.h"
#include "core/questions/places.h"
#include "core/questions/question.h"
#include "core/questions/solving.h"

#include <algorithm>
#include <map>

namespace dominoscope {

namespace {

constexpr double kMostAnswersToTry = 3000;

int mostCellsToBlock(std::string_view kind, const Board& board) {
    return kind == "block-one" ? 1 : (kind == "block-pair" ? 2 : board.rows());
}

double subsetsOfAtMost(int size, int cells) {
    double ofThisSize = 1;
    double all = 0;
    for (int taken = 1; taken <= std::min(size, cells); ++taken) {
        ofThisSize *= static_cast<double>(cells - taken + 1) / taken;
        all += ofThisSize;
    }
    return all;
}

Attempt attemptBlocking(const Subject& start, const std::vector<Cell>& cells) {
    Board board = start.board();
    for (const Cell cell : cells)
        board[cell] = Square::Blocked;
    return attemptWith(start, std::move(board));
}

/// Asks the task's own judge about `chosen`, and about each way to add cells from `next` on.
void listBlockings(const SolvedTask& solved, std::vector<Cell>& chosen, Index next, AnswerKey& key, const Job& job) {
    job.poll();
    if (Assessment found = judge(solved, attemptBlocking(solved.start, chosen), job); found.grade == Grade::Right)
        key.answers.push_back({chosen, std::move(found.why)});
    const Board& board = solved.start.board();
    for (Index at = next; at < board.endIndex() && std::ssize(chosen) < key.best; ++at) {
        if (!board.isFree(at)) continue;
        chosen.push_back(board.cellAt(at));
        listBlockings(solved, chosen, at + 1, key, job);
        chosen.pop_back();
    }
}

void listAnswers(const SolvedTask& solved, AnswerKey& key, const Job& job) {
    const Board& board = solved.start.board();
    const Attempt& right = solved.solution.right;
    if (toolFor(solved.task) == TaskTool::MarkCells) {
        key.answers = {{right.marked, judge(solved, right, job).why}};
        return;
    }
    key.best = mostCellsToBlock(kindOf(solved.task)->name, board);
    // Where each cell was tried in solving, judging it again would only search for a proof.
    if (const auto* known = std::any_cast<std::vector<pieces::Certainty>>(&solved.solution.known)) {
        const auto cellsThatAre = [&](pieces::Certainty answer) {
            return cellsWhere(board, [&](Index at) { return board.isFree(at) && (*known)[at] == answer; });
        };
        for (const Cell cell : cellsThatAre(pieces::Certainty::Yes))
            key.answers.push_back({{cell}, judge(solved, attemptBlocking(solved.start, {cell}), job).why});
        key.undecided = cellsThatAre(pieces::Certainty::Unknown);
        return;
    }
    std::vector<Cell> chosen;
    listBlockings(solved, chosen, board.firstIndex(), key, job);
}

void takeBest(const SolvedTask& solved, AnswerKey& key) {
    const pieces::Tray& tray = trayOf(solved.start);
    const auto* optimum = std::any_cast<pieces::optima::Optimum>(&solved.solution.known);
    if (optimum == nullptr) {
        key.best = solved.solution.right.subject.board().dominoCount() - solved.start.board().dominoCount();
        key.wantsMost = key.rule == KeyRule::NoRoom;
        key.counted = {0};
        return;
    }
    key.best = optimum->bound.number;
    key.wantsMost = optimum->goal.maximizes();
    const std::vector<int> twins = pieces::firstTwinsOf(tray);
    for (int piece = 0; piece < tray.count(); ++piece) {
        if (optimum->goal.piece == pieces::optima::kAllPieces || twins[piece] == twins[optimum->goal.piece])
            key.counted.push_back(piece);
    }
}

} // namespace

KeyRule keyRuleFor(const Task& task, const Subject& start) {
    using enum KeyRule;
    static const std::map<std::string_view, KeyRule> kRules{{"tile", Cover},
                                                            {"block-one", Listed},
                                                            {"block-pair", Listed},
                                                            {"block-unique", Listed},
                                                            {"mark-left", Listed},
                                                            {"flip-to", Reach},
                                                            {"forced-move", Forced},
                                                            {"force-rest", ForcesRest},
                                                            {"mark-crowded", Crowded},
                                                            {"paint", Balanced},
                                                            {"mark-odd-line", OddLine},
                                                            {"lay-most", NoRoom},
                                                            {"pack", NoRoom},
                                                            {"jam", NoRoom},
                                                            {"block-all", NoRoom},
                                                            {"mix", Mix},
                                                            {"build-castle", Connected}};
    const TaskKind* kind = kindOf(task);
    if (kind == nullptr) return None;
    if (kind->tool == TaskTool::Number) return Number;
    if (kind->tool == TaskTool::Choice) return Choice;
    const auto found = kRules.find(kind->name);
    const Board& board = start.board();
    const bool hasMany =
        kind->tool == TaskTool::BlockCells &&
        subsetsOfAtMost(mostCellsToBlock(kind->name, board), board.count(Square::Free)) > kMostAnswersToTry;
    return found == kRules.end() || hasMany ? None : found->second;
}

AnswerKey answerKeyOf(const SolvedTask& solved, const Job& job) {
    AnswerKey key{keyRuleFor(solved.task, solved.start)};
    if (key.rule == KeyRule::Listed) listAnswers(solved, key, job);
    if (key.rule == KeyRule::NoRoom || key.rule == KeyRule::Mix || key.rule == KeyRule::ForcesRest)
        takeBest(solved, key);
    return key;
}

} // namespace dominoscope
