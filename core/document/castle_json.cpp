#include "core/document/castle_json.h"

#include "core/basics/as_is.h"
#include "core/problems/castle/building.h"
#include "core/text/text.h"

#include <fmt/format.h>

#include <limits>

namespace dominoscope {

Castle castleFrom(const FieldReader& fields, const JudgeCase& judgeCase) {
    Castle subject{fields.whole("size", 0, std::numeric_limits<int>::max(), 0), judgeCase};
    const std::vector<std::string> lines = fields.texts("blocks");
    if (!lines.empty() && subject.colors > castle::kMostBuiltColors) {
        fields.complain("blocks", say("%1 need a size of at most %2", {asIs(castle::kMostBuiltColors)}));
        return subject;
    }
    for (const std::string& line : lines) {
        Span words{line};
        const auto next = [&] { return parseInteger(words.takeWord().text).value_or(0); };
        const castle::Block block{{next(), next()}, {Point{next(), next(), next()}, Point{next(), next(), next()}}};
        const castle::Site site(subject.colors, subject.blocks);
        if (!words.takeWord().text.empty() || !site.hasRoomFor(block)) {
            fields.complain("blocks",
                            say("%1 has %2, but needs i j x1 y1 z1 x2 y2 z2: an unused pair on two free places that "
                                "share a face, with x and y from 1 to %3 and z from 1 to %4",
                                {asIs(quote(line)), asIs(site.side()), asIs(castle::kHighestBuiltLayer)}),
                            static_cast<int>(subject.blocks.size()));
            break;
        }
        subject.blocks.push_back(block);
    }
    return subject;
}

void addCastle(Json& json, const Castle& subject) {
    json["size"] = subject.colors;
    for (const castle::Block& block : subject.blocks) {
        const auto& [one, other] = block.cubes;
        json["blocks"].push_back(fmt::format("{} {} {} {} {} {} {} {}", block.colors[0], block.colors[1], one.x, one.y,
                                             one.z, other.x, other.y, other.z));
    }
}

} // namespace dominoscope
