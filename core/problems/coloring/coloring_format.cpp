#include "core/problems/coloring/coloring_format.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/halves.h"
#include "core/problems/input_reader.h"

#include <fmt/format.h>

namespace dominoscope::coloring {

namespace {

Result<void> readInputRow(const Span& text, int row, Board& board) {
    int column = 0;
    for (std::size_t at = 0; at < text.text.size(); ++at) {
        if (isSeparator(text.text[at])) continue;
        const std::optional<Square> square = squareOf(text.text[at]);
        if (!square || *square == Square::Blocked)
            return refuse(say("unexpected %1; a cell is . L R U or D", {asIs(quote(characterAt(text.text, at)))}),
                          text.line, text.columnAt(at));
        if (column < board.columns()) board[Cell{row, column}] = *square;
        ++column;
    }
    if (column == board.columns()) return {};
    return refuse(say("row %1 has %2, but the header says %3",
                      {asIs(row + 1), sayOf(column, "%n cell", "%n cells"), asIs(board.columns())}),
                  text.line, text.column);
}

Error locateInRow(const Span& text, int column) {
    std::size_t at = 0;
    for (int seen = 0; isSeparator(text.text[at]) || seen++ < column;)
        ++at;
    return {"", text.line, text.columnAt(at)};
}

Result<Board> readCase(InputReader& reader, std::int64_t& cellsSoFar) {
    const Result<int> rows = reader.number(say("the number of rows"), 1, kMaxCells);
    if (!rows) return failureOf(rows);
    const Span header = reader.last();
    const Result<int> columns = reader.number(say("the number of columns"), 1, kMaxCells);
    if (!columns) return failureOf(columns);
    if (const Result<void> size = checkBoardSize(*rows, *columns, header.line, header.column); !size)
        return failureOf(size);
    cellsSoFar += std::int64_t{*rows} * *columns;
    if (cellsSoFar > kMaxCells)
        return refuseAsTooLarge(say("the cases together are past the limit of %1 cells", {kMaxCells}), header.line,
                                header.column);

    Board board(*rows, *columns);
    const InputReader atFirstRow = reader;
    for (int row = 0; row < *rows; ++row) {
        const std::optional<Span> text = reader.row(*columns);
        if (!text)
            return refuse(say("the input ends before row %1 of %2", {asIs(row + 1), asIs(*rows)}), reader.endLine(), 1);
        if (const Result<void> read = readInputRow(*text, row, board); !read) return failureOf(read);
    }
    const Result<void> whole = checkHalves(board, [&](Cell cell) {
        InputReader again = atFirstRow;
        Span text;
        for (int row = 0; row <= cell.row; ++row)
            text = again.row(*columns).value();
        return locateInRow(text, cell.column);
    });
    if (!whole) return failureOf(whole);
    return board;
}

} // namespace

Result<std::vector<Board>> readInput(std::string_view text) {
    InputReader reader(text);
    const Result<int> count = reader.number(say("the number of cases"), 1, kMaxCases);
    if (!count) return failureOf(count);
    std::vector<Board> boards;
    std::int64_t cells = 0;
    while (std::ssize(boards) < *count) {
        Result<Board> board = readCase(reader, cells);
        if (!board) return failureOf(board);
        boards.push_back(std::move(*board));
    }
    if (const Result<void> end = reader.expectEnd(); !end) return failureOf(end);
    return boards;
}

std::string writeInput(const std::vector<Board>& boards) {
    std::string text = fmt::format("{}\n", boards.size());
    for (const Board& board : boards)
        text += fmt::format("{} {}\n{}", board.rows(), board.columns(), board.text());
    return text;
}

std::string writeAnswer(const Board& board, const Painting& painting) {
    if (painting.empty()) return "-1\n";
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column)
            text += symbolOf(painting[board.indexOf({row, column})]);
        text += '\n';
    }
    return text;
}

} // namespace dominoscope::coloring
