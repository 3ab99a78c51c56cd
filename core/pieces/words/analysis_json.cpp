#include "core/pieces/words/analysis_json.h"

#include "core/pieces/words/case_words.h"
#include "core/pieces/words/verdict_words.h"

#include <fmt/compile.h>

#include <map>
#include <ostream>

namespace dominoscope::pieces {

namespace {

Json jsonOfPlacement(const Placement& placement, const Tray& tray) {
    Json cells = Json::array();
    for (const Cell cell : placement.cells)
        cells.push_back(jsonOf(cell, tray.grid));
    return {{"cells", std::move(cells)}, {"name", tray.pieces[placement.piece].name}};
}

/// Tilings and weights are as large as the board, so they stay as they are until they are needed.
using Field = std::variant<Json, Tiling, Weights>;
/// In the order of the alphabet.
using Fields = std::map<std::string, Field>;

/// Adds the fields that hold a proof.
struct ProofFields {
    Fields& fields;
    const Tray& tray;

    void operator()(const Unsettled& /*proof*/) const {}
    void operator()(const ExhaustedSearch& /*proof*/) const {}

    void operator()(FoundTilings& proof) const {
        fields["pieces"].emplace<Tiling>(std::move(proof.each[0]));
        if (proof.each.size() > 1) fields["other_pieces"].emplace<Tiling>(std::move(proof.each[1]));
    }

    void operator()(WeightProof& proof) const { fields["weights"].emplace<Weights>(std::move(proof.weights)); }

    void operator()(const CaseTree& proof) const {
        Json& steps = fields["cases"].emplace<Json>(Json::array());
        for (int at = 0; at < std::ssize(proof.steps); ++at) {
            const CaseStep& step = proof.steps[at];
            Json entry{{"step", at + 1},
                       {"after", step.parent + 1},
                       {"case", caseLabelAt(proof, at)},
                       {"cell", jsonOf(step.cell, tray.grid)},
                       {"ways", step.ways}};
            if (step.ways > 0) entry["piece"] = jsonOfPlacement(step.placement, tray);
            if (!step.skipped.empty()) entry["alike"] = jsonOf(step.skipped, tray);
            steps.push_back(std::move(entry));
        }
    }
};

Fields fieldsOf(Analysis analysis, const Tray& tray) {
    Fields fields;
    fields["verdict"].emplace<Json>(wordFor(analysis.verdict));
    if (analysis.verdict == Verdict::None) fields["reason"].emplace<Json>(wordFor(analysis.reason));
    Proof proof = proofOf(std::move(analysis));
    fields["explanation"].emplace<Json>(english(tell(proof, tray)));
    std::visit(ProofFields{fields, tray}, proof);
    return fields;
}

struct FieldAsJson {
    const Board& board;
    const Tray& tray;

    Json operator()(Json& json) const { return std::move(json); }
    Json operator()(const Tiling& tiling) const { return jsonOf(tiling, tray); }
    Json operator()(const Weights& weights) const { return jsonOf(weights, board); }
};

struct FieldWriter {
    std::ostream& out;
    const Board& board;
    const Tray& tray;

    static std::string lineOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

    void operator()(const Json& json) const { out << lineOf(json); }

    void operator()(const Tiling& tiling) const {
        std::vector<std::string> names;
        for (const Piece& piece : tray.pieces)
            names.push_back(lineOf(piece.name));
        out << '[';
        std::string text;
        for (const Placement& placement : tiling) {
            text = &placement == tiling.data() ? R"({"cells":[)" : R"(,{"cells":[)";
            for (const Cell cell : placement.cells) {
                const Site site = tray.grid.siteOf(cell);
                text += '[';
                if (tray.grid == kCubes) fmt::format_to(std::back_inserter(text), FMT_COMPILE("{},"), site.layer + 1);
                fmt::format_to(std::back_inserter(text), FMT_COMPILE("{},{}],"), site.row + 1, site.column + 1);
            }
            text.back() = ']';
            out << text.append(R"(,"name":)").append(names[placement.piece]).append("}");
        }
        out << ']';
    }

    void operator()(const Weights& weights) const {
        if (board.grid() == kCubes) return (*this)(jsonOf(weights, board));
        out << '[';
        for (int row = 0; row < board.rows(); ++row) {
            const auto first = weights.begin() + board.indexOf({row, 0});
            out << (row > 0 ? "," : "") << lineOf(Json::array_t(first, first + board.columns()));
        }
        out << ']';
    }
};

} // namespace

Json jsonOf(Cell cell, Grid grid) {
    const Site site = grid.siteOf(cell);
    return grid == kCubes ? Json{site.layer + 1, site.row + 1, site.column + 1} : Json{site.row + 1, site.column + 1};
}

Json jsonOf(const Weights& weights, const Board& board) {
    Json layers = Json::array();
    for (int layer = 0; layer < board.size().layer; ++layer) {
        Json& rows = layers.emplace_back(Json::array());
        for (int row = 0; row < board.size().row; ++row) {
            const auto first = weights.begin() + board.indexOf(cellOf({layer, row, 0}));
            rows.push_back(Json::array_t(first, first + board.columns()));
        }
    }
    return board.grid() == kCubes ? std::move(layers) : std::move(layers[0]);
}

Json jsonOf(const std::vector<Placement>& placements, const Tray& tray) {
    Json all = Json::array();
    for (const Placement& placement : placements)
        all.push_back(jsonOfPlacement(placement, tray));
    return all;
}

Json jsonOf(Analysis analysis, const Board& board, const Tray& tray) {
    Fields fields = fieldsOf(std::move(analysis), tray);
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(fields.size());
    for (auto& [key, field] : fields)
        json[key] = std::visit(FieldAsJson{board, tray}, field);
    return json;
}

void writeJsonLine(std::ostream& out, Analysis analysis, const Board& board, const Tray& tray) {
    char before = '{';
    for (const auto& [key, field] : fieldsOf(std::move(analysis), tray)) {
        out << std::exchange(before, ',') << '"' << key << "\":";
        std::visit(FieldWriter{out, board, tray}, field);
    }
    out << "}\n";
}

} // namespace dominoscope::pieces
