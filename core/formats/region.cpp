#include "core/formats/region.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/text/json_text.h"

namespace dominoscope {

namespace {

struct ListedCell {
    std::int64_t x;
    std::int64_t y;
};

std::optional<std::int64_t> listedCoordinate(const Json& cell, const char* key) {
    const auto found = cell.find(key);
    if (found == cell.end() || !found->is_number()) return std::nullopt;
    const auto value = found->get<double>();
    if (value != std::floor(value)) return std::nullopt;
    return static_cast<std::int64_t>(std::clamp(value, -1e15, 1e15));
}

} // namespace

bool isRegion(std::string_view text) {
    const std::string_view start = text.substr(0, 4096);
    return start.find(':', start.find('{')) != std::string_view::npos;
}

Result<BoardReading> readRegion(std::string_view text) {
    std::vector<ListedCell> cells;
    std::string list;
    bool inList = false;
    std::optional<std::size_t> firstBadCell;
    // Cells are taken as they are parsed, since a million JSON objects would take far more memory.
    const Result<Json> json = parseJson(text, [&](int depth, Json::parse_event_t event, Json& value) {
        if (depth == 1 && event == Json::parse_event_t::key) {
            inList = value == "vertices" || value == "cells";
            if (inList) list = value.get<std::string>();
            return inList;
        }
        using Event = Json::parse_event_t;
        if (!inList || depth != 2 || event == Event::object_start || event == Event::array_start) return true;
        const std::optional<std::int64_t> x = listedCoordinate(value, "x");
        const std::optional<std::int64_t> y = listedCoordinate(value, "y");
        if (x && y)
            cells.push_back({*x, *y});
        else if (!firstBadCell)
            firstBadCell = cells.size();
        return false;
    });
    if (!json) return failureOf(json);
    if (list.empty())
        return refuse(say(R"(this JSON is neither a Dominoscope document nor a region with a list of "vertices")"), 1,
                      1);
    if (cells.empty() || firstBadCell)
        return Failure(
            errorAtPath(text, {list, std::to_string(firstBadCell.value_or(0))},
                        say(R"("%1" must list cells such as {"x": 0, "y": 0}, in whole numbers)", {asIs(list)})));

    ListedCell least = cells.front();
    ListedCell most = cells.front();
    for (const ListedCell& cell : cells) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    }
    const Error place = errorAtPath(text, {list}, {});
    if (const Result<void> size = checkBoardSize(most.y - least.y + 1, most.x - least.x + 1, place.line, place.column);
        !size)
        return failureOf(size);
    BoardReading reading;
    reading.board =
        Board(static_cast<int>(most.y - least.y + 1), static_cast<int>(most.x - least.x + 1), Square::Blocked);
    for (const ListedCell& cell : cells)
        reading.board[Cell{static_cast<int>(cell.y - least.y), static_cast<int>(cell.x - least.x)}] = Square::Free;
    if (least.x != 0 || least.y != 0)
        reading.remarks.push_back(say("x = %1, y = %2 is row 1, column 1", {asIs(least.x), asIs(least.y)}));
    return reading;
}

} // namespace dominoscope
