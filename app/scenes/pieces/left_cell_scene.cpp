#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/scenes/pieces/weight_figure.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include "core/pieces/words/left_cell_words.h"

namespace dominoscope::app {

namespace {

/// Each coloring strikes cells out, tilings allow the rest, and a map sums up.
class LeftCellScene final : public PieceScene {
public:
    LeftCellScene(const Document& document, pieces::LeftCells cells)
        : PieceScene(document.subject, cells.strikes.empty() ? Side::None : Side::Always), cells_(std::move(cells)),
          struckAt_(board().slotCount(), kLastStep), map_(toQString(tell(cells_, left().board))) {
        steps_.push_back({Part::Question, 0, question()});
        for (int which = 0; which < std::ssize(cells_.strikes); ++which)
            addStrike(which);
        if (const int others = strikeOut([](Index) { return true; }); others > 0) {
            steps_.push_back(
                {Part::Others, 0,
                 plural(others, "No tiling leaves the %1 cell that is struck out now, for a reason of its own.",
                        "No tiling leaves any of the %1 cells that are struck out now. Each was tried on its own.")});
            stages.append(1);
        }
        // With one kind of piece besides the single cell, colors tell its turns apart.
        pieces::Tray colored = tray();
        while (colored.count() > 1 && colored.pieces.back().most == 0)
            colored.pieces.pop_back();
        for (pieces::Leaving& example : cells_.examples) {
            steps_.push_back(
                {Part::Example, static_cast<int>(tilings_.size()), toQString(tell(example, board().grid()))});
            tilings_.emplace_back(board(), colored, std::move(example.tiling));
            stages.append(1);
        }
        steps_.push_back({Part::Map, 0, question() + " " + map_});
        stages.append(1);
        stageName = tr("part");
        const bool any = has(pieces::Certainty::Yes);
        isOpen_ = has(pieces::Certainty::Unknown);
        card = {any ? Card::Tone::Good : (isOpen_ ? Card::Tone::Plain : Card::Tone::Bad),
                toQString(headlineOf(cells_)),
                {map_, tr("Click a cell for its tiling, or for the proof that there is none.")}};
        if (isOpen_) addSearchControl(document.view.settings);
        if (any && tray().count() < pieces::kMaxTrayPieces) addTally(document.view.settings);
        handling = drawingFreely();
        breakIfLong(document);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override { return steps_[frame.step].caption; }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend{{{frame.theme->good, tr("can be left"), LegendEntry::Shape::Ring},
                       {frame.theme->bad, tr("struck out"), LegendEntry::Shape::Cross}}};
        if (isOpen_) legend.entries.push_back({frame.theme->focusFill, tr("? not known")});
        return legend;
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> at = indexAt(point);
        return at && left().board.isFree(*at) ? std::optional(withCellLeft(document, board().cellAt(*at)))
                                              : std::nullopt;
    }

private:
    enum class Part : std::uint8_t { Question, Supposition, Argument, Strike, Others, Example, Map };
    struct Step {
        Part part = Part::Question;
        /// The strike or the example.
        int which = 0;
        QString caption;

        [[nodiscard]] bool isOfAStrike() const { return part >= Part::Supposition && part <= Part::Strike; }
    };

    [[nodiscard]] QString question() const {
        pieces::Tray allowed = tray();
        std::erase_if(allowed.pieces, [](const pieces::Piece& piece) { return piece.most == 0; });
        if (allowed.pieces.empty()) return tr("Which cell can be left?");
        return tr("Which cell can be left when %1 cover the others?").arg(toQString(pieces::nounOfTray(allowed)));
    }

    [[nodiscard]] bool has(pieces::Certainty answer) const {
        return std::find(cells_.answers.begin(), cells_.answers.end(), answer) != cells_.answers.end();
    }

    /// Gives the next step those cells that cannot be left, are not yet struck out, and `isMeant`. Counts them.
    template <class IsMeant>
    int strikeOut(IsMeant isMeant) {
        int count = 0;
        for (Index at = 0; at < board().slotCount(); ++at) {
            if (!left().board.isFree(at) || cells_.answers[at] != pieces::Certainty::No || struckAt_[at] != kLastStep ||
                !isMeant(at))
                continue;
            struckAt_[at] = static_cast<int>(steps_.size());
            ++count;
        }
        return count;
    }

    void addStrike(int which) {
        const pieces::Strike& strike = cells_.strikes[which];
        const pieces::ToldStrike told = tellInParts(strike, tray());
        figures_.emplace_back(board(), tray(), strike.proof);
        steps_.push_back({Part::Supposition, which, toQString(told.supposition)});
        if (!told.points.empty()) steps_.push_back({Part::Argument, which, toQString(told.points)});
        steps_.push_back({Part::Argument, which, toQString(told.argument)});
        const int struck = strikeOut([&](Index at) { return strike.strikes(at); });
        const QString count = which == 0
                                  ? plural(struck, "That strikes out %1 cell.", "That strikes out %1 cells.")
                                  : plural(struck, "That strikes out %1 more cell.", "That strikes out %1 more cells.");
        steps_.push_back({Part::Strike, which, toQString(told.conclusion) + " " + count});
        stages.append(told.points.empty() ? 3 : 4);
    }

    void addTally(const Settings& settings) {
        pieces::Remainder withSingle = left();
        const auto isSingle = [](const pieces::Piece& piece) { return piece.size() == 1 && piece.most > 0; };
        // Among other single cells, the one that is left could not be told apart.
        if (std::any_of(tray().pieces.begin(), tray().pieces.end(), isSingle)) return;
        withSingle.tray.pieces.push_back({"1x1", {{0, 0}}, 1, 1});
        counts.tallies = {tallyOf(withSingle, {}, settings)};
    }

    void paintMap(const BoardPainter& painter, Surface& surface, const Frame& frame, bool isFinal) const {
        const Theme& theme = *frame.theme;
        const std::array<QRgb, 3> fills{theme.focusFill.rgb(), 0, mixed(theme.lightCell, theme.good, 0.4).rgb()};
        const QRgb struck = mixed(theme.lightCell, theme.bad, 0.35).rgb();
        painter.cells({false, checkers}, [&](Index at) {
            // Cells that are too small for a cross get a tint.
            if (!painter.detailed() && !isFinal && struckAt_[at] <= frame.step) return CellLook{Square::Free, struck};
            return left().board.isFree(at) && isFinal
                       ? CellLook{Square::Free, fills[static_cast<int>(cells_.answers[at])]}
                       : plainLook(at, theme.laid.rgb());
        });
        laid().paint(painter, surface, theme);
        painter.eachDetailedCell([&](Index at) {
            if (isFinal && cells_.answers[at] == pieces::Certainty::Yes)
                painter.ring(at, theme.good, 0.22, theme.paper);
            if (isFinal && cells_.answers[at] == pieces::Certainty::Unknown)
                painter.label(painter.center(at), "?", theme.ink);
        });
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const Step& step = steps_[frame.step];
        if (step.part == Part::Example) {
            paintTiling(painter, surface, frame, tilings_[step.which], eased(frame.progress));
            const Index at = board().indexOf(cells_.examples[step.which].cell);
            painter.ring(at, theme.good, 0.22, theme.paper);
            return painter.beacon(at, theme.good);
        }
        if (!step.isOfAStrike() || figures_[step.which].byArea() ||
            (step.part == Part::Strike && !painter.detailed())) {
            paintMap(painter, surface, frame, step.part == Part::Map);
        } else {
            const WeightFigure& figure = figures_[step.which];
            const pieces::WeightProof& proof = cells_.strikes[step.which].proof;
            const bool argues = step.part == Part::Argument;
            paintWeights(painter, surface, frame, proof, argues && figure.endsWithNumbers(), figure.told().scoring);
            const auto fits = [](const pieces::PieceSums& piece) { return !piece.sums.empty(); };
            if (const auto piece = std::find_if(proof.pieces.begin(), proof.pieces.end(), fits);
                argues && piece != proof.pieces.end()) {
                const std::vector<Cell>& cells = piece->sums.back().example.cells;
                return paintProbe(surface, theme, cells, figure.coveredBy(cells));
            }
        }
        // The marks of earlier colorings would hide a new one while it is explained.
        if (step.part != Part::Supposition)
            painter.eachDetailedCell([&](Index at) {
                const bool isNew = struckAt_[at] == frame.step;
                if (struckAt_[at] <= frame.step)
                    paintStrikeMark(surface, theme, painter.center(at), isNew ? 0.27 : 0.18, isNew ? 0.09 : 0.05);
            });
        if (const std::optional<Index> at = indexAt(frame.pointer); at && left().board.isFree(*at))
            painter.frame(*at, *at, theme.focus);
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        const Step& step = steps_[frame.step];
        if (step.part >= Part::Example) return paintReasons(side, frame);
        if (!step.isOfAStrike() || step.part == Part::Supposition) return;
        const WeightFigure& figure = figures_[step.which];
        if (!figure.byArea()) figure.paintCovers(side, {});
        figure.paintTotals(side);
    }

    /// The colorings and a tiling once more, so that the last picture holds the whole answer.
    void paintReasons(SideFigure& side, const Frame& frame) const {
        constexpr int kMostCellsShown = 2500;
        if (figures_[0].byArea()) return figures_[0].paintTotals(side);
        if (board().cellCount() > kMostCellsShown) return;
        SmallBoards reasons{left().board, {{0, 0}, board().rows(), board().columns()}};
        for (const pieces::Strike& strike : cells_.strikes)
            reasons.labels.push_back(strike.weight == 1 ? tr("must be plain") : tr("must be shaded"));
        if (!tilings_.empty() && steps_[frame.step].part == Part::Map) reasons.labels.push_back(tr("a tiling"));
        reasons.paintOn = [&](Surface& surface, int which) {
            const BoardPainter painter(surface, *frame.theme, board());
            if (which < std::ssize(cells_.strikes))
                return paintGround(painter, surface, frame, cells_.strikes[which].proof.coloring);
            paintGround(painter, surface, frame);
            for (const pieces::Placement& placement : tilings_[0].placements())
                paintPiece(surface, layout(), placement.cells,
                           pieceInk(*frame.theme, tilings_[0].fillOf(*frame.theme, placement)));
            painter.ring(board().indexOf(cells_.examples[0].cell), frame.theme->good, 0.3, frame.theme->paper);
        };
        side.heading(tr("The cell that is left"));
        side.smallBoards(reasons);
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        if (!left().board.isFree(at)) return PieceScene::describe(at, frame);
        if (struckAt_[at] <= frame.step) return tr("cannot be left");
        if (steps_[frame.step].part != Part::Map) return PieceScene::describe(at, frame);
        return cells_.answers[at] == pieces::Certainty::Yes ? tr("can be left") : tr("not known");
    }

    pieces::LeftCells cells_;
    /// For each index, the step that strikes it out, or `kLastStep`.
    std::vector<int> struckAt_;
    QString map_;
    std::vector<Step> steps_;
    std::vector<WeightFigure> figures_;
    std::vector<PieceLayer> tilings_;
    bool isOpen_ = false;
};

} // namespace

Document withCellLeft(Document document, Cell cell) {
    const Site site = document.subject.board().grid().siteOf(cell);
    if (document.subject.board().grid() == kCubes) kGoneLayer.set(document.view.settings, site.layer + 1);
    setting::kGoneRow.set(document.view.settings, site.row + 1);
    setting::kGoneColumn.set(document.view.settings, cell.column + 1);
    document.view.step = kLastStep;
    return document;
}

std::unique_ptr<BoardScene> leftCellScene(const Document& document, const Job& job) {
    const pieces::Remainder left = restOf(document.subject);
    return std::make_unique<LeftCellScene>(
        document, pieces::findLeftCells(left.board, left.tray, budgetOf(document.view.settings), job));
}

} // namespace dominoscope::app
