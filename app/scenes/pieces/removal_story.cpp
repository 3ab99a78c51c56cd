#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/tools/tools.h"
#include "core/pieces/removal.h"
#include "core/pieces/tray/catalog.h"

namespace dominoscope::app {

namespace {

Document withCellGone(Document document, Cell cell) {
    setting::kGoneRow.set(document.view.settings, cell.row + 1);
    setting::kGoneColumn.set(document.view.settings, cell.column + 1);
    document.view.step = kLastStep;
    return document;
}

class RemovalMap final : public PieceScene {
public:
    RemovalMap(const Document& document, const Job& job)
        : PieceScene(document.subject, Side::None),
          mayGo_(pieces::removableCells(left().board, tray(), budgetOf(document.view.settings), job)) {
        const auto yes = std::count(mayGo_.begin(), mayGo_.end(), pieces::Answer::Yes);
        open_ = std::count(mayGo_.begin(), mayGo_.end(), pieces::Answer::Unknown);
        const QString kinds = toQString(pieces::wordsFor(tray()));
        summary_ = yes > 0 ? tr("Take away any one ringed cell, and %1 can tile the rest.").arg(kinds)
                           : (open_ > 0 ? QString() : tr("Whichever cell goes, %1 cannot tile the rest.").arg(kinds));
        if (open_ > 0)
            summary_ = (summary_ + tr(" The search was cut short with %1 still open.").arg(cellCount(open_))).trimmed();
        card = {yes > 0 ? Card::Tone::Good : (open_ > 0 ? Card::Tone::Plain : Card::Tone::Bad),
                yes > 0 ? (open_ > 0 ? tr("At least %1 may go") : tr("%1 may go")).arg(cellCount(yes))
                        : (open_ > 0 ? tr("Unknown") : tr("No cell may go")),
                {tr("Click a cell for its tiling, or for the proof that there is none.")}};
        if (open_ > 0) addSearchControl(document.view.settings);
        handling = drawingFreely();
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override { return summary_; }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend{{{frame.theme->good, tr("may go"), LegendEntry::Shape::Ring}}};
        if (open_ > 0) legend.entries.push_back({frame.theme->focusFill, tr("? not known")});
        return legend;
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> at = indexAt(point);
        return at && left().board.isFree(*at) ? std::optional(withCellGone(document, board().cellAt(*at)))
                                              : std::nullopt;
    }

private:
    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const std::array<QRgb, 3> fills{theme.focusFill.rgb(), 0, mixed(theme.lightCell, theme.good, 0.4).rgb()};
        painter.cells({false, checkers}, [&](Index at) {
            return left().board.isFree(at) ? CellLook{Square::Free, fills[static_cast<int>(mayGo_[at])]}
                                           : plainLook(at, theme.laid.rgb());
        });
        laid().paint(painter, surface, theme);
        painter.eachDetailedCell([&](Index at) {
            if (mayGo_[at] == pieces::Answer::Yes) painter.ring(at, theme.good, 0.22, theme.paper);
            if (mayGo_[at] == pieces::Answer::Unknown) painter.label(painter.center(at), "?", theme.ink);
        });
        if (const std::optional<Index> at = indexAt(frame.pointer); at && left().board.isFree(*at))
            painter.frame(*at, *at, theme.focus);
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        if (!left().board.isFree(at)) return PieceScene::describe(at, frame);
        return std::array{tr("not known"), tr("must stay"), tr("may go")}[static_cast<int>(mayGo_[at])];
    }

    std::vector<pieces::Answer> mayGo_;
    std::int64_t open_ = 0;
    QString summary_;
};

} // namespace

StoryResult removalStory(const Document& document, const Job& job, StoryResult (*proof)(const Document&, const Job&)) {
    const Board& board = document.subject.board();
    std::vector<Control> choices{
        Control::number(setting::kGoneRow, tr("Row"), tr("Of the cell that goes"), 0, board.rows())
            .in(Control::Group::Story),
        Control::number(setting::kGoneColumn, tr("Column"), tr("Of the cell that goes"), 0, board.columns())
            .in(Control::Group::Story)};
    for (Control& choice : choices)
        choice.leastLabel = tr("none");
    const Options options(document.view.settings, choices);
    const Cell gone{options[setting::kGoneRow] - 1, options[setting::kGoneColumn] - 1};
    StoryResult made;
    if (board.contains(gone) && restOf(document.subject).board[gone] == Square::Free) {
        Document without = document;
        without.subject.drawing()->board[gone] = Square::Blocked;
        made = proof(without, job);
        if (!made) return made;
        (*made)->handling.tools = {&pointerTool()};
        (*made)->card.lines.prepend(tr("Without cell %1.").arg(toQString(nameOf(gone))));
        choices.insert(choices.begin(), Control::button("map", tr("Back to the map"), tr("Put the cell back"),
                                                        [](Document shown, int, const Job&) {
                                                            return withCellGone(std::move(shown), {-1, -1});
                                                        }));
    } else {
        made = std::make_unique<RemovalMap>(document, job);
    }
    (*made)->controls.insert((*made)->controls.begin(), choices.begin(), choices.end());
    return made;
}

} // namespace dominoscope::app
