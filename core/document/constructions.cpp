#include "core/document/constructions.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/problems/castle/castle_format.h"
#include "core/problems/coloring/coloring.h"
#include "core/problems/coloring/coloring_format.h"
#include "core/problems/crazy/crazy.h"
#include "core/problems/crazy/crazy_problem.h"
#include "core/problems/input_reader.h"

namespace dominoscope {

Subject crazySubject(int n) {
    return {CrazyBoard{{crazy::construct(n)}}};
}

Subject randomColoringSubject(int rows, int columns, std::uint64_t seed) {
    return {ColoringBoard{{coloring::randomPaintable(rows, columns, seed)}}};
}

Result<Subject> namedSubject(std::string_view problem, std::string_view parameter, std::uint64_t seed) {
    if (problem == CrazyBoard::kKind)
        return readSizeParameter(parameter, say("the board size n"), 2, kMaxSquareSide).map(crazySubject);
    if (problem == Castle::kKind)
        return readSizeParameter(parameter, say("the number of colors n"), 1, kMaxCastleColors).map([](int colors) {
            return Subject{Castle{colors}};
        });
    return readBoardSize(parameter).map(
        [&](BoardSize size) { return randomColoringSubject(size.rows, size.columns, seed); });
}

Result<Subject> caseSubject(std::string_view problem, const SharedText& input, int caseNumber) {
    if (problem == CrazyBoard::kKind)
        return checkCaseNumber(caseNumber, 1)
            .and_then([&] { return crazy::readInput(input.view()); })
            .map(crazySubject);
    const auto pick = [&](auto cases, auto make) -> Result<Subject> {
        if (!cases) return failureOf(cases);
        const JudgeCase judgeCase{input, caseNumber, static_cast<int>(cases->size())};
        return checkCaseNumber(caseNumber, judgeCase.count).map([&] {
            return Subject{make(std::move((*cases)[caseNumber - 1]), judgeCase)};
        });
    };
    if (problem == Castle::kKind)
        return pick(castle::readInput(input.view()), [](int colors, const JudgeCase& of) {
            return Castle{colors, of};
        });
    return pick(coloring::readInput(input.view()), [](Board board, const JudgeCase& of) {
        return ColoringBoard{{std::move(board)}, {}, of};
    });
}

std::string inputFor(const Subject& subject) {
    if (const auto* castle = subject.as<Castle>()) return castle::writeInput({castle->colors});
    if (subject.is<ColoringBoard>()) return coloring::writeInput({subject.board()});
    return subject.is<CrazyBoard>() ? std::to_string(subject.board().rows()) + "\n" : "";
}

std::string judgeOutputOf(const Castle& subject, bool byHand) {
    return castle::writeAnswer(1, byHand ? castle::Stacking{subject.colors, subject.blocks}
                                         : castle::construct(subject.colors));
}

std::optional<Phrase> flawOf(const Subject& subject) {
    const Board& board = subject.board();
    if (!subject.is<FreeBoard>() && board.grid() != kSquares) return say("the grid of squares");
    if (subject.is<CrazyBoard>() && (board.area() == 0 || board.rows() != board.columns()))
        return say("a square board");
    if (subject.is<ColoringBoard>() && (board.area() == 0 || board.count(Square::Blocked) > 0))
        return say("a board with no blocked cell");
    if (const auto* castle = subject.as<Castle>();
        castle != nullptr && (castle->colors < 1 || castle->colors > kMaxCastleColors))
        return say("a size from 1 to %1", {asIs(kMaxCastleColors)});
    return {};
}

} // namespace dominoscope
