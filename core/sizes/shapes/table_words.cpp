#include "core/sizes/shapes/table_words.h"

#include "core/pieces/words/verdict_words.h"
#include "core/text/json_text.h"

#include <algorithm>
#include <fmt/format.h>

namespace dominoscope::sizes {

namespace {

using Entry = ShapeTable::Entry;

template <class Test>
std::vector<Phrase> sizesWhere(const ShapeTable& table, Test test) {
    std::vector<Phrase> sizes;
    for (const Entry& entry : table.entries) {
        if (test(entry)) sizes.emplace_back(entry.size.columns);
    }
    return sizes;
}

bool hasATiling(const Entry& entry) {
    return entry.analysis.hasTiling();
}

} // namespace

Phrase wordsFor(const ShapeFamily& family, std::optional<Size> size) {
    std::vector<Phrase> sides;
    for (const int side : family.sides) {
        const bool isM = side == ShapeFamily::kM;
        sides.push_back(side > 0 ? Phrase(side)
                        : size   ? Phrase(isM ? size->rows : size->columns)
                                 : verbatim(isM ? "M" : "N"));
    }
    switch (family.kind) {
    case ShapeFamily::Kind::Triangle: return say("Triangle of side %1", sides);
    case ShapeFamily::Kind::Hexagon: return say("Hexagon of sides %1, %2, %3", sides);
    case ShapeFamily::Kind::Rhombus: return say("Rhombus of %1 × %2", sides);
    case ShapeFamily::Kind::Box: break;
    }
    return say("Box of %1 × %2 × %3", sides);
}

Phrase headlineOf(const ShapeTable& table) {
    const auto yes = std::count_if(table.entries.begin(), table.entries.end(), hasATiling);
    const std::vector<Phrase> all{table.entries.size()};
    if (std::any_of(table.entries.begin(), table.entries.end(), [](const Entry& entry) { return entry.isOpen(); }))
        return sayOf(yes, "A tiling was found for %n of %1 sizes", "Tilings were found for %n of %1 sizes", all);
    return sayOf(yes, "%n of %1 sizes can be tiled", "%n of %1 sizes can be tiled", all);
}

Phrase statementOf(const ShapeTable& table) {
    const std::vector<Phrase> yes = sizesWhere(table, hasATiling);
    const std::vector<Phrase> seen = sizesWhere(table, [](const Entry& entry) { return entry.isOnlySeen(); });
    const std::vector<Phrase> open = sizesWhere(table, [](const Entry& entry) { return entry.isOpen(); });
    const auto proved = std::ssize(table.entries) - std::ssize(yes) - std::ssize(seen) - std::ssize(open);
    const bool listed = !table.family.isTwoWay();
    std::vector<Phrase> all;
    if (yes.size() == table.entries.size())
        all.push_back(say("Each size in the table has a tiling."));
    else if (!yes.empty())
        all.push_back(listed ? say("There is a tiling for N = %1.", {allOf(yes)})
                             : sayOf(std::ssize(yes), "%n size has a tiling.", "%n sizes have a tiling."));
    if (proved > 0)
        all.push_back(
            sayOf(proved, "It is proved that %n size has no tiling.", "It is proved that %n sizes have no tiling."));
    if (!seen.empty())
        all.push_back(listed
                          ? say("For N = %1, a full search found no tiling, and no short proof.", {allOf(seen)})
                          : sayOf(std::ssize(seen), "For %n size, a full search found no tiling, and no short proof.",
                                  "For %n sizes, a full search found no tiling, and no short proof."));
    if (!open.empty())
        all.push_back(listed ? say("The search was cut short for N = %1.", {allOf(open)})
                             : sayOf(std::ssize(open), "The search was cut short for %n size.",
                                     "The search was cut short for %n sizes."));
    all.push_back(say("The table ends at %1, and says nothing of larger sizes.", {table.last}));
    return sentences(std::move(all));
}

Phrase tell(const ShapeTable& table, const Entry& entry) {
    const std::vector shape{wordsFor(table.family, entry.size)};
    if (hasATiling(entry)) return say("%1: it can be tiled.", shape);
    if (entry.isOpen()) return say("%1: the search was cut short.", shape);
    return sentences({say("%1: no tiling.", shape), tell(entry.analysis, table.tray)});
}

std::string textOf(const ShapeTable& table) {
    std::string text = english(headlineOf(table)) + ". " + english(statementOf(table)) + "\n\n";
    for (const Entry& entry : table.entries)
        text += fmt::format("{:<4}{:<10}{}\n",
                            hasATiling(entry) ? "yes"
                            : entry.isOpen()  ? "?"
                                              : "no",
                            entry.reason(), table.family.name(entry.size));
    return text;
}

std::string jsonOf(const ShapeTable& table) {
    Json json{{"rules", Json::array()},
              {"complete", false},
              {"statement", english(statementOf(table))},
              {"shape", table.family.name()},
              {"seen", Json::array()}};
    for (const Entry& entry : table.entries) {
        if (entry.isOnlySeen()) json["seen"].push_back({entry.size.rows, entry.size.columns});
        if (entry.isOnlySeen() || entry.isOpen()) continue;
        json["rules"].push_back({{"rows", {entry.size.rows, 0}},
                                 {"columns", {entry.size.columns, 0}},
                                 {"tileable", hasATiling(entry)},
                                 {"reason", entry.reason()}});
    }
    return json.dump();
}

} // namespace dominoscope::sizes
