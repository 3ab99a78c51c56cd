#include "core/counting/cut.h"

#include <limits>

namespace dominoscope {

std::optional<Cut> bestCut(std::span<const Box> items) {
    Box all = items.front();
    for (const Box& item : items) {
        all.include(item.corner);
        all.include(item.last());
    }
    struct Line {
        int starting = 0;
        int ending = 0;
    };
    std::vector<Line> lines;
    std::optional<Cut> best;
    double lowestCost = std::numeric_limits<double>::max();
    for (const auto axis : {&Cell::row, &Cell::column}) {
        const int origin = all.corner.*axis;
        lines.assign(all.last().*axis - origin + 1, {});
        for (const Box& item : items) {
            ++lines[item.corner.*axis - origin].starting;
            ++lines[item.last().*axis - origin].ending;
        }
        int before = 0;
        auto after = static_cast<int>(items.size());
        for (int line = 0; line < std::ssize(lines); before += lines[line++].ending) {
            after -= lines[line].starting;
            if (before == 0 || after == 0) continue;
            // Counting one more than the line meets keeps an empty line from winning however uneven it is.
            const auto met = static_cast<double>(std::ssize(items) - before - after + 1);
            const double cost = met / (static_cast<double>(before) * after);
            if (cost >= lowestCost) continue;
            lowestCost = cost;
            best = Cut{axis == &Cell::row, origin + line};
        }
    }
    return best;
}

} // namespace dominoscope
