#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/scenes/pieces/weight_figure.h"
#include "app/tools/tools.h"
#include "core/pieces/judging.h"
#include "core/pieces/words/color_words.h"
#include "core/pieces/words/verdict_words.h"

namespace dominoscope::app {

namespace {

using pieces::PatternKind;

struct Preset {
    const char* name;
    QString label;
    PatternKind kind;
};

/// Those that the board's grid has. The last is the user's own.
std::vector<Preset> presetsFor(const Document& document) {
    const Grid grid = document.subject.board().grid();
    std::vector<Preset> all{
        {"plain", tr("None"), PatternKind::Plain},
        {"chessboard", grid == kTriangles ? tr("Up and down") : tr("Chessboard"), PatternKind::Chessboard},
        {"columns", tr("Upright stripes"), PatternKind::Columns},
        {"rows", tr("Level stripes"), PatternKind::Rows},
        {"rising", tr("Diagonals /"), PatternKind::Diagonals},
        {"falling", tr("Diagonals \\"), PatternKind::Antidiagonals},
        {"blocks", grid == kCubes ? tr("Blocks of 2 × 2 × 2") : tr("Blocks of 2 × 2"), PatternKind::Blocks},
        {"lattice", tr("Lattice"), PatternKind::Lattice},
        {"own", tr("Your own"), PatternKind::Free}};
    std::erase_if(all, [&](const Preset& preset) { return !pieces::hasPreset(grid, preset.kind); });
    return all;
}

int presetColorsOf(const Document& document) {
    return std::clamp(setting::kPresetColors.in(document.view.settings), 2, pieces::kMaxColors);
}

/// The place among the presets of the colors on the board. Where two look alike, it is the one that was picked.
int presetOn(const Document& document) {
    const std::vector<Preset> presets = presetsFor(document);
    const pieces::Coloring colors = colorsOf(document.subject);
    const auto matches = [&](const Preset& preset) {
        return pieces::presetColoring(document.subject.board(), preset.kind, presetColorsOf(document)) == colors;
    };
    const std::string picked = setting::kPreset.in(document.view.settings);
    if (picked == presets.back().name) return static_cast<int>(presets.size()) - 1;
    auto found = std::find_if(presets.begin(), presets.end() - 1,
                              [&](const Preset& preset) { return preset.name == picked && matches(preset); });
    if (found->kind == PatternKind::Free) found = std::find_if(presets.begin(), presets.end() - 1, matches);
    return static_cast<int>(found - presets.begin());
}

Result<Document> withPreset(Document document, int preset, const Job& /*job*/) {
    const std::vector<Preset> presets = presetsFor(document);
    const PatternKind kind = presets[preset].kind;
    setting::kPreset.set(document.view.settings, presets[preset].name);
    if (kind == PatternKind::Free) return document;
    Drawing& drawing = *document.subject.drawing();
    drawing.colors = kind == PatternKind::Plain ? pieces::Coloring()
                                                : pieces::presetColoring(drawing.board, kind, presetColorsOf(document));
    return document;
}

Result<Document> withPresetColors(Document document, int colors, const Job& job) {
    const int preset = presetOn(document);
    setting::kPresetColors.set(document.view.settings, colors);
    return withPreset(std::move(document), preset, job);
}

Result<Document> withProvingColors(Document document, int /*value*/, const Job& job) {
    const pieces::Remainder left = restOf(document.subject);
    const std::optional<pieces::WeightProof> proof =
        pieces::findProvingColoring(left.board, left.tray, budgetOf(document.view.settings), job);
    if (!proof)
        return refuse(tr("no coloring was found that is a proof. The board may have a tiling, or need a proof by cases")
                          .toStdString());
    document.subject.drawing()->colors = proof->coloring;
    return document;
}

/// The student's coloring, and whether counting its colors proves that there is no tiling.
class OwnColorsScene final : public PieceScene {
public:
    explicit OwnColorsScene(const Subject& subject) : PieceScene(subject, Side::Always), colors_(colorsOf(subject)) {}

    void judge(const Document& document, const Job& job) {
        judgement_ = pieces::judgeColoring(left().board, tray(), colors_, budgetOf(document.view.settings), job);
        if (judgement_->proof) figure_.emplace(board(), tray(), *judgement_->proof);
        why_ = toQString(tell(*judgement_, tray()));
        card = std::array{Card{Card::Tone::Plain, tr("Unknown")}, Card{Card::Tone::Plain, tr("Not a proof")},
                          Card{Card::Tone::Good, tr("A proof: no tiling")}}[static_cast<int>(judgement_->proves)];
        card.lines = {why_};
        handling = {{&colorTool(), &pointerTool(), &brushTool(), &eraserTool()}, true};
        addColorControls(document);
        // A task's only tool is the brush, which holds no piece.
        addHandControls(Control::Group::Story);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (!judgement_) return {};
        if (frame.live &&
            std::count(judgement_->counts.begin(), judgement_->counts.end(), 0) == pieces::kMaxColors - 1 &&
            judgement_->proves == pieces::Certainty::No)
            return tr("Color some cells, or pick a pattern. Can you find colors that the pieces cannot cover?");
        return why_ + (judgement_->proves == pieces::Certainty::Yes ? " " + tr("So there is no tiling.") : "");
    }

    [[nodiscard]] const Tool* dragTool(const Frame& /*frame*/) const override { return &probeTool(); }

private:
    void addColorControls(const Document& document) {
        std::vector<Control::Option> patterns;
        for (const Preset& preset : presetsFor(document))
            patterns.push_back({preset.name, preset.label});
        std::vector<Control::Option> colors;
        colors.reserve(pieces::kColorNames.size());
        for (int color = 0; color < pieces::kMaxColors; ++color)
            colors.push_back({pieces::kColorNames[color], sentence(pieces::nameOfColor(color)).chopped(1)});
        Control pattern = Control::choice(setting::kPreset, tr("Pattern"), tr("Color the whole board"), patterns)
                              .usually(patterns[presetOn(document)].value)
                              .editing(withPreset)
                              .in(Control::Group::Hand);
        controls = {Control::choice(setting::kBrushColor, tr("Brush"), tr("The color that the brush puts on"), colors)
                        .in(Control::Group::Hand),
                    std::move(pattern),
                    Control::amount("pattern-colors", tr("Colors"), tr("How many colors a pattern takes in turn"),
                                    presetColorsOf(document), 2, pieces::kMaxColors)
                        .editing(withPresetColors)
                        .in(Control::Group::Hand),
                    Control::button("find-colors", tr("Find a proof for me"),
                                    tr("Put on the simplest coloring that the program finds"), withProvingColors)};
    }

    [[nodiscard]] bool addsNumbers() const { return figure_ && figure_->endsWithNumbers(); }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (addsNumbers())
            paintWeights(painter, surface, frame, *judgement_->proof, true, figure_->told().scoring);
        else
            paintGround(painter, surface, frame, colors_);
        if (frame.tool == &colorTool()) return;
        if (const std::optional<pieces::Placement> probe = probeOf(frame))
            paintProbe(surface, *frame.theme, probe->cells,
                       toQString(pieces::tellColors(pieces::colorCountsOf(board(), colors_, probe->cells))));
    }

    void paintSide(SideFigure& side, const Frame& /*frame*/) const override {
        if (!judgement_) return;
        const std::optional<pieces::WeightProof>& proof = judgement_->proof;
        const bool tellsSums = proof && !proof->coversColorsEqually;
        if (addsNumbers()) {
            figure_->paintCensus(side, true);
        } else {
            side.heading(tr("The board's cells"));
            side.colorCounts(judgement_->counts, {});
        }
        std::vector<Specimen> covers;
        for (const std::vector<pieces::CoveredColors>& ofPiece : judgement_->covers) {
            for (const pieces::CoveredColors& covered : ofPiece) {
                covers.push_back(
                    specimenOf(covered.example, tellsSums ? figure_->coveredBy(covered.example.cells) : "", colors_));
            }
        }
        side.heading(tr("What a piece can cover"));
        side.specimens(covers, judgement_->choice.empty() ? 4.2 : 3.1);
        if (tellsSums) figure_->paintTotals(side);
        if (judgement_->choice.empty()) return;
        std::vector<Specimen> chosen;
        for (const pieces::ChosenCover& each : judgement_->choice)
            chosen.push_back(
                specimenOf(judgement_->covers[each.piece][each.cover].example, "× " + numeral(each.times), colors_));
        side.heading(tr("These add up to the board"));
        side.specimens(chosen, 2.7);
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        return left().board.isFree(at) ? toQString(pieces::nameOfColor(colors_[at])) : PieceScene::describe(at, frame);
    }

    pieces::Coloring colors_;
    std::optional<pieces::Judgement> judgement_;
    std::optional<WeightFigure> figure_;
    QString why_;
};

} // namespace

std::unique_ptr<BoardScene> ownColorsDraft(const Subject& subject) {
    return std::make_unique<OwnColorsScene>(subject);
}

StoryResult ownColorsStory(const Document& document, const Job& job) {
    auto scene = std::make_unique<OwnColorsScene>(document.subject);
    scene->judge(document, job);
    return scene;
}

} // namespace dominoscope::app
