#include "core/document/subject.h"

#include <utility>

namespace dominoscope {

std::string_view Subject::kind() const {
    return std::visit([](const auto& each) { return each.kKind; }, content);
}

const Drawing* Subject::drawing() const {
    return std::visit(
        []<class Kind>(const Kind& each) -> const Drawing* {
            if constexpr (std::is_base_of_v<Drawing, Kind>) return &each;
            return nullptr;
        },
        content);
}

Drawing* Subject::drawing() {
    return const_cast<Drawing*>(std::as_const(*this).drawing());
}

const Board& Subject::board() const {
    static const Board kNone;
    const Drawing* drawn = drawing();
    return drawn != nullptr ? drawn->board : kNone;
}

const JudgeCase& Subject::judgeCase() const {
    static const JudgeCase kNone;
    return std::visit(
        [](const auto& each) -> const JudgeCase& {
            if constexpr (requires { each.judgeCase; }) return each.judgeCase;
            return kNone;
        },
        content);
}

Subject boardSubject(Board board, std::string title) {
    pieces::Tray tray = board.grid().hasDominoes() ? pieces::Tray() : pieces::defaultTray(board.grid());
    return {FreeBoard{{std::move(board)}, std::move(tray)}, std::move(title)};
}

} // namespace dominoscope
