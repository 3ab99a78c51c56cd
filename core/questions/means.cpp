#include "core/questions/means.h"

#include "core/document/story_names.h"

#include <map>

namespace dominoscope {

namespace {

bool staysAsItIs(Square before, Square after) {
    return before == after;
}

bool getsADomino(Square before, Square after) {
    return before == after || (before == Square::Free && isHalf(after));
}

bool getsBlocked(Square before, Square after) {
    return before == after || (before == Square::Free && after == Square::Blocked);
}

bool staysCovered(Square before, Square after) {
    return before == after || (isHalf(before) && isHalf(after));
}

} // namespace

const Means& meansOf(const Task& task) {
    static const std::map<TaskTool, Means> kOnBoard{{TaskTool::Lay, {"lay", nullptr, getsADomino}},
                                                    {TaskTool::BlockCells, {"brush", nullptr, getsBlocked}},
                                                    {TaskTool::PaintHalves, {"paint", nullptr, staysAsItIs}},
                                                    {TaskTool::MarkCells, {"mark", nullptr, nullptr}},
                                                    {TaskTool::Flip, {"pointer", story::kFlips, staysCovered}},
                                                    {TaskTool::PlaceBlocks, {"block", story::kBuild, nullptr}},
                                                    {TaskTool::ColorCells, {"color", story::kColors, staysAsItIs}}};
    static constexpr Means kInWords{};
    const auto found = kOnBoard.find(toolFor(task));
    return found != kOnBoard.end() ? found->second : kInWords;
}

} // namespace dominoscope
