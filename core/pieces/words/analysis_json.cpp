#include "core/pieces/words/analysis_json.h"

#include "core/pieces/words/case_words.h"
#include "core/pieces/words/verdict_words.h"

#include <map>

namespace dominoscope::pieces {

namespace {

Json jsonOfPlacement(const Placement& placement, const Tray& tray) {
    Json cells = Json::array();
    for (const Cell cell : placement.cells)
        cells.push_back(jsonOf(cell, tray.grid));
    return {{"cells", std::move(cells)}, {"name", tray.pieces[placement.piece].name}};
}

/// Adds the fields that hold a proof.
struct ProofFields {
    std::map<std::string, Json>& fields;
    const Board& board;
    const Tray& tray;

    void operator()(const Unsettled& /*proof*/) const {}
    void operator()(const ExhaustedSearch& /*proof*/) const {}

    void operator()(const FoundTilings& proof) const {
        fields["pieces"] = jsonOf(proof.each[0], tray);
        if (proof.each.size() > 1) fields["other_pieces"] = jsonOf(proof.each[1], tray);
    }

    void operator()(const WeightProof& proof) const { fields["weights"] = jsonOf(proof.weights, board); }

    void operator()(const CaseTree& proof) const {
        Json& steps = fields["cases"] = Json::array();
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
    // The fields are in the order of the alphabet.
    std::map<std::string, Json> fields;
    fields["verdict"] = wordFor(analysis.verdict);
    if (analysis.verdict == Verdict::None) fields["reason"] = wordFor(analysis.reason);
    const Proof proof = proofOf(std::move(analysis));
    fields["explanation"] = english(tell(proof, tray));
    std::visit(ProofFields{fields, board, tray}, proof);
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(fields.size());
    for (auto& [key, value] : fields)
        json[key] = std::move(value);
    return json;
}

} // namespace dominoscope::pieces
