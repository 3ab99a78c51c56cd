#include "core/basics/limits.h"
#include "core/pieces/words/analysis_text.h"
#include "core/sizes/words/statement.h"
#include "core/text/json_text.h"

#include <fmt/format.h>

namespace dominoscope::sizes {

namespace {

/// Nothing if no rule gives one, or the board is past the limit.
std::optional<pieces::Tiling> tilingOf(const Theorem& theorem, Size size) {
    const Rule* rule = theorem.ruleFor(size);
    if (rule == nullptr || !rule->tileable() || !checkBoardSize(size.rows, size.columns)) return std::nullopt;
    return tilingAt(rule->sizes, std::get<Bands>(rule->certificate), size);
}

Json jsonOfSize(const Theorem& theorem, Size size) {
    const Rule* rule = theorem.ruleFor(size);
    Json json{{"rows", size.rows},
              {"columns", size.columns},
              {"tileable", rule == nullptr ? Json() : Json(rule->tileable())},
              {"explanation", english(tell(theorem, size))}};
    if (rule != nullptr) json["reason"] = wordFor(rule->reason());
    return json;
}

/// Written by hand, since a tree of millions of cells would take gigabytes.
std::string jsonOfPieces(const pieces::Tiling& tiling, const pieces::Tray& tray) {
    std::string text = "[";
    for (const pieces::Placement& placement : tiling) {
        text.append(text.size() > 1 ? "," : "").append("{\"name\":" + Json(tray.pieces[placement.piece].name).dump());
        const char* before = ",\"cells\":[[";
        for (const Cell cell : placement.cells)
            text.append(std::exchange(before, "],["))
                .append(std::to_string(cell.row + 1) + ',' + std::to_string(cell.column + 1));
        text += "]]}";
    }
    return text + ']';
}

} // namespace

std::string textOf(const Theorem& theorem, std::optional<Size> size) {
    if (size) {
        const std::optional<pieces::Tiling> tiling = tilingOf(theorem, *size);
        return english(tell(theorem, *size)) + '\n' +
               (tiling ? pieces::textOf("A tiling, with the pieces numbered", theorem.family.boardAt(*size), *tiling)
                       : "");
    }
    std::string text = english(headlineOf(theorem)) + ". " + english(statementOf(theorem)) + "\n\n";
    for (const Rule& rule : theorem.rules)
        text += fmt::format("{:<4}{:<10}{}\n", rule.tileable() ? "yes" : "no", wordFor(rule.reason()),
                            english(wordsFor(theorem.family, rule.sizes)));
    return text;
}

std::string jsonOf(const Theorem& theorem, std::optional<Size> size) {
    Json json{{"rules", Json::array()}, {"complete", theorem.complete}, {"statement", english(statementOf(theorem))}};
    for (const Rule& rule : theorem.rules)
        json["rules"].push_back({{"rows", {rule.sizes.rows.start, rule.sizes.rows.step}},
                                 {"columns", {rule.sizes.columns.start, rule.sizes.columns.step}},
                                 {"tileable", rule.tileable()},
                                 {"reason", wordFor(rule.reason())}});
    json["grow"] = wordFor(theorem.family.growth);
    json["seen"] = Json::array();
    for (const Size seen : theorem.seen)
        json["seen"].push_back({seen.rows, seen.columns});
    if (!theorem.complete && theorem.seenUpTo) json["seen_up_to"] = {theorem.seenUpTo->rows, theorem.seenUpTo->columns};
    if (!size) return json.dump();
    json["size"] = jsonOfSize(theorem, *size);
    std::string text = json.dump();
    if (const std::optional<pieces::Tiling> tiling = tilingOf(theorem, *size))
        text.insert(text.size() - 2, ",\"pieces\":" + jsonOfPieces(*tiling, theorem.tray));
    return text;
}

} // namespace dominoscope::sizes
