#include "core/board/halves.h"

#include "core/basics/as_is.h"

namespace dominoscope {

std::optional<Square> squareOf(char symbol) {
    switch (symbol) {
    case '.': return Square::Free;
    case '#': return Square::Blocked;
    case 'L':
    case 'l': return Square::LeftHalf;
    case 'R':
    case 'r': return Square::RightHalf;
    case 'U':
    case 'u': return Square::UpperHalf;
    case 'D':
    case 'd': return Square::LowerHalf;
    default: return std::nullopt;
    }
}

Result<void> checkHalves(const Board& board, const std::function<Error(Cell)>& locate, std::string_view halves) {
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end; ++at) {
        if (!isHalf(board[at])) continue;
        const Direction direction = towardPartner(board[at]);
        const Square needed = halfToward(opposite(direction));
        if (board[board.partner(at)] == needed && board.touches(at, direction)) continue;
        Error error = locate(board.cellAt(at));
        if (!board.touches(at, direction)) {
            return refuse(
                say("half a lozenge: the triangle %1 has only a corner on that side", {asIs(nameOf(board.cellAt(at)))}),
                error.line, error.column);
        }
        const int way = static_cast<int>(direction);
        const std::vector named{asIs(halves[way]), asIs(nameOf(board.cellAt(at))),
                                asIs(halves[static_cast<int>(opposite(direction))])};
        const std::array causes{say(R"(half a domino: the "%1" at cell %2 needs "%3" to its right)", named),
                                say(R"(half a domino: the "%1" at cell %2 needs "%3" below it)", named),
                                say(R"(half a domino: the "%1" at cell %2 needs "%3" to its left)", named),
                                say(R"(half a domino: the "%1" at cell %2 needs "%3" above it)", named)};
        error = refuse(causes[way], error.line, error.column).value();
        return Failure(error);
    }
    return {};
}

} // namespace dominoscope
