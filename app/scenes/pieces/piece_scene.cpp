#include "app/scenes/pieces/piece_scene.h"

#include "app/paint/piece_painter.h"
#include "app/tools/tools.h"
#include "core/document/hand.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include <algorithm>
#include <map>

namespace dominoscope::app {

namespace {

Control handButton(const char* key, const QString& label, const QString& tip, const QString& shortcut,
                   std::function<void(Document&)> change) {
    return Control::button(key, label, tip,
                           [change = std::move(change)](Document document, int, const Job&) {
                               change(document);
                               return document;
                           })
        .onKey(shortcut);
}

void takeNextPiece(Document& document) {
    const pieces::Tray tray = restOf(document.subject).tray;
    setting::kPiece.set(document.view.settings, (pieceInHand(tray, document.view.settings) + 1) % tray.count() + 1);
}

} // namespace

QString questionAbout(const pieces::Remainder& left) {
    const int cells = left.board.count(Square::Free);
    if (cells == 0) return tr("No cell is left to cover.");
    return tr("Can %1 cover %2?")
        .arg(toQString(pieces::nounOfTray(left.tray)), plural(cells, "this %1 cell", "these %1 cells"));
}

Tally tallyOf(const pieces::Remainder& left, pieces::Selection selection, const Settings& settings) {
    const std::array words{
        sayOf(0, "%1 tiling", "%1 tilings"), sayOf(0, "%1 without a fault line", "%1 without a fault line"),
        sayOf(0, "%1 up to symmetry", "%1 up to symmetry"),
        sayOf(0, "%1 without a fault line up to symmetry", "%1 without a fault line up to symmetry")};
    return {words[(selection.faultFree ? 1 : 0) + (selection.upToSymmetry ? 2 : 0)],
            [left, selection, budget = budgetOf(settings)](const Job& job) {
                return pieces::countTilings(left.board, left.tray, selection, budget, job);
            }};
}

PieceScene::PieceScene(const Subject& subject, Side side)
    : BoardScene(subject.board()), left_(restOf(subject)), laid_(board(), left_.tray, piecesOn(subject)), side_(side),
      holdsPiece_(hasTray(subject)) {}

QRectF PieceScene::roomOfBoard(const Frame& frame) const {
    const QRectF board = BoardScene::bounds(frame);
    // A box shares the picture with its solid, which would leave the print beside it too small.
    if (this->board().grid() == kCubes && side_ == Side::Always) {
        const double spare = (1.45 * std::max(board.height(), 0.6 * board.width()) - board.height()) / 2;
        return board.adjusted(0, -spare, 0, spare);
    }
    // The two ends of a long board have few cells, and can spare room for larger print beside them.
    const double added = &shownLayout() == &layout() ? 0 : std::max(0.0, 0.9 * board.width() - board.height()) / 2;
    return board.adjusted(0, -added, 0, added);
}

QRectF PieceScene::bounds(const Frame& frame) const {
    return hasSide(frame) ? BoardScene::bounds(frame) | SideFigure::areaBeside(roomOfBoard(frame))
                          : BoardScene::bounds(frame);
}

Legend PieceScene::legend(const Frame& frame) const {
    if (laid_.placements().empty()) return {};
    return {{{frame.theme->ink, tr("laid by hand"), LegendEntry::Shape::Ring}}};
}

void PieceScene::addHandControls(Control::Group group) {
    const std::size_t before = controls.size();
    if (tray().turns)
        controls.push_back(
            handButton("turn", tr("Turn"), tr("Turn the piece in hand clockwise"), "T",
                       [](Document& document) { turnHand(document.view.settings, document.subject.board().grid()); }));
    if (tray().turns && tray().grid == kCubes) {
        const auto turning = [](Turn turn) {
            return [turn](Document& document) { turnHandBy(document.view.settings, kCubes, turn); };
        };
        const Turn quarter = kCubes.clockwise();
        controls.push_back(handButton("tip", tr("Tip"), tr("Tip the piece in hand over its front or back edge"), "X",
                                      turning(Grid::tipping())));
        controls.push_back(
            handButton("roll", tr("Roll"), tr("Roll the piece in hand onto its side"), "Y",
                       turning(quarter.then(Grid::tipping()).then(quarter).then(quarter).then(quarter))));
    }
    if (tray().mayFlip())
        controls.push_back(
            handButton("turn-over", tr("Flip"), tr("Turn the piece in hand over"), "X",
                       [](Document& document) { flipHand(document.view.settings, document.subject.board().grid()); }));
    if (tray().count() > 1)
        controls.push_back(handButton("next-piece", tr("Next"), tr("Take the tray's next piece"), "N", takeNextPiece));
    for (std::size_t at = before; at < controls.size(); ++at)
        controls[at].group = group;
}

void PieceScene::addSearchControl(const Settings& settings) {
    constexpr double kLongest = 3600;
    const int seconds = static_cast<int>(std::clamp(budgetOf(settings).seconds * 6, 1.0, kLongest));
    controls.push_back(Control::button("search-longer", tr("Search for up to %1 s").arg(numeral(seconds)),
                                       tr("Give the search more time"), [seconds](Document document, int, const Job&) {
                                           setting::kSearchMilliseconds.set(document.view.settings, seconds * 1000);
                                           return document;
                                       }));
}

QString PieceScene::describe(Index at, const Frame& frame) const {
    if (laid_.at(at) != nullptr)
        return tr("%1, laid by hand")
            .arg(toQString(pieces::nounOfShape(0, tray().pieces[laid_.at(at)->piece], tray().grid).one));
    return board().isFree(at) ? tr("free") : BoardScene::describe(at, frame);
}

void PieceScene::paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
    paintStory(painter, surface, frame);
    if (frame.tool == &layTool() && holdsPiece_) paintHand(surface, frame);
}

void PieceScene::paintBeside(Surface& surface, const Frame& frame) const {
    if (!hasSide(frame)) return;
    SideFigure side(surface, *frame.theme, roomOfBoard(frame), board().grid());
    paintSide(side, frame);
}

Looks PieceScene::looksOf(const BoardPainter& painter, const Theme& theme, const pieces::Coloring& colors) const {
    std::array<QRgb, pieces::kMaxColors> fills{};
    for (int color = 1; color < pieces::kMaxColors; ++color)
        fills[color] = brushColor(theme, color).rgb();
    const Looks looks = [this, &colors, fills, laid = theme.laid.rgb()](Index at) {
        return !colors.empty() && left_.board.isFree(at) ? CellLook{Square::Free, fills[colors[at]]}
                                                         : plainLook(at, laid);
    };
    return painter.detailed() ? looks : laid_.tinted(looks, theme);
}

void PieceScene::paintLaid(const BoardPainter& painter, Surface& surface, const Theme& theme) const {
    paintPins(painter, theme);
    laid_.paint(painter, surface, theme);
    laid_.eachVisible(painter, [&](const pieces::Placement& placement) {
        painter.ring(board().indexOf(placement.cells[placement.cells.size() / 2]),
                     inkOn(laid_.fillOf(theme, placement)), 0.1);
    });
}

void PieceScene::paintGround(const BoardPainter& painter, Surface& surface, const Frame& frame,
                             const pieces::Coloring& colors, bool patterns) const {
    painter.cells({false, checkers}, looksOf(painter, *frame.theme, colors));
    painter.eachDetailedCell([&](Index at) {
        if (patterns && !colors.empty() && left_.board.isFree(at))
            paintBrushPattern(surface, *frame.theme, painter.center(at), colors[at]);
    });
    paintLaid(painter, surface, *frame.theme);
}

void PieceScene::paintWeights(const BoardPainter& painter, Surface& surface, const Frame& frame,
                              const pieces::WeightProof& proof, bool asNumbers, pieces::Scoring scoring) const {
    paintGround(painter, surface, frame, proof.coloring, !asNumbers);
    painter.eachDetailedCell([&](Index at) {
        if (asNumbers && left_.board.isFree(at))
            painter.label(painter.center(at), signedNumeral(scoring.of(proof.weights[at])),
                          inkOn(brushColor(*frame.theme, proof.coloring.empty() ? 0 : proof.coloring[at])), 0.4);
    });
}

void PieceScene::paintTiling(const BoardPainter& painter, Surface& surface, const Frame& frame, const PieceLayer& layer,
                             double grown) const {
    const pieces::Coloring none;
    const Looks looks = looksOf(painter, *frame.theme, none);
    painter.cells({false, checkers}, painter.detailed() ? looks : layer.tinted(looks, *frame.theme));
    paintLaid(painter, surface, *frame.theme);
    layer.paint(painter, surface, *frame.theme, grown);
}

pieces::Tiling PieceScene::wholeTiling(const pieces::Tiling& rest) const {
    pieces::Tiling whole = pieces::dominoesOn(board());
    for (const pieces::Tiling* part : {&laid_.placements(), &rest})
        whole.insert(whole.end(), part->begin(), part->end());
    return whole;
}

void PieceScene::paintPiecesUsed(SideFigure& side, const Frame& frame, const PieceLayer& tiling) const {
    std::map<int, std::pair<const pieces::Placement*, int>> used;
    for (const PieceLayer* part : {&laid_, &tiling}) {
        for (const pieces::Placement& placement : part->placements())
            ++used.try_emplace(part->colorOf(placement), &placement, 0).first->second.second;
    }
    std::vector<Specimen> specimens;
    specimens.reserve(used.size());
    for (const auto& [color, kind] : used)
        specimens.push_back({.cells = tray().count() > 1 ? tray().pieces[color].cells : kind.first->cells,
                             .label = "× " + numeral(kind.second),
                             .fill = pieceColor(*frame.theme, color)});
    side.heading(tr("This tiling has"));
    side.specimens(specimens, 9);
}

void PieceScene::paintHand(Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const std::optional<Index> at = indexAt(frame.pointer);
    if (!at) return;
    const double width = surface.viewport().atLeast(0.06, 1.5);
    if (laid_.at(*at) != nullptr)
        return paintPiece(surface, layout(), laid_.at(*at)->cells, stroke(theme.focus, width));
    const pieces::Placement held = heldOver(left_, frame.options.all(), board().cellAt(*at));
    const bool fits = pieces::canLay(left_.board, tray(), held);
    paintPiece(surface, layout(), held.cells,
               {faded(fits ? pieceColor(theme, colorNumberOf(tray(), held)) : theme.bad, fits ? 0.55 : 0.15),
                fits ? theme.ink : theme.bad, width, true});
}

std::optional<pieces::Placement> PieceScene::probeOf(const Frame& frame) const {
    std::vector<Cell> places = frame.options[setting::kProbe];
    if (const std::optional<Index> at = indexAt(frame.pointer)) places.insert(places.begin(), board().cellAt(*at));
    for (const Cell cell : places) {
        if (!board().contains(cell)) continue;
        if (pieces::Placement held = heldOver(left_, frame.options.all(), cell);
            pieces::canLay(left_.board, tray(), held))
            return held;
    }
    return {};
}

void PieceScene::paintProbe(Surface& surface, const Theme& theme, const std::vector<Cell>& cells,
                            const QString& covered) const {
    const Viewport& viewport = surface.viewport();
    paintPiece(surface, layout(), cells, stroke(theme.paper, viewport.atLeast(0.19, 4)));
    paintPiece(surface, layout(), cells, stroke(theme.gray ? theme.ink : theme.bad, viewport.atLeast(0.1, 2)));
    if (covered.isEmpty()) return;
    constexpr double kUsualSize = 0.42;
    const double size = viewport.atLeast(kUsualSize, 12);

    const QSizeF badge(std::max(size * 1.5, textWidth(covered, 100, true) / 100 * size + size * 0.7), size * 1.5);
    // Over small cells it is large, and grows upward and inward, so that it hides no piece and stays in the figure.
    const QPointF first = layout().centerOf(cells.front());
    const double rightmost = layout().extentOf(board()).right() + 0.25 - badge.width() / 2;
    const QPointF middle(std::min(first.x() + badge.width() / 2 - size * 0.5 - 0.5, rightmost),
                         first.y() - 0.5 - (size - kUsualSize) * 0.75);
    surface.box({middle - QPointF(badge.width(), badge.height()) / 2, badge}, size * 0.75,
                {theme.bad, theme.paper, size * 0.1});
    surface.text(middle, covered, {size, inkOn(theme.bad), true});
}

Specimen PieceScene::specimenOf(const pieces::Placement& placement, const QString& label,
                                const pieces::Coloring& colors) const {
    Specimen specimen{placement.cells, label};
    for (const Cell cell : placement.cells)
        specimen.colors.push_back(colors.empty() ? 0 : colors[board().indexOf(cell)]);
    return specimen;
}

} // namespace dominoscope::app
