#include "app/ui/window/board_actions.h"

#include "app/scene/construction.h"
#include "app/ui/tray/tray_panel.h"
#include "app/ui/widgets/form_dialog.h"
#include "app/ui/window/modulus_dialog.h"
#include "core/document/edits.h"

#include <QActionGroup>

namespace dominoscope::app {

namespace {

void showResizeDialog(const Workbench& bench) {
    auto* dialog = new FormDialog(&bench.window, tr("Resize the board"), tr("Resize"));
    std::array<QSpinBox*, 4> sides{};
    const std::array labels{tr("Right"), tr("Bottom"), tr("Left"), tr("Top")};
    for (const int side : {3, 1, 2, 0})
        sides[side] =
            dialog->addNumber(labels[side], labels[side], tr("Lines to add on this side; a negative number cuts"), 0,
                              -1'000'000, 1'000'000);
    const Board& board = bench.document.subject().board();
    const Grid grid = board.grid();
    // Triangles keep their direction only if the left side moves by twos.
    sides[2]->setSingleStep(grid == kTriangles ? 2 : 1);
    const QString layerTip = tr("Layers to add there; a negative number cuts");
    QSpinBox* above = dialog->addNumber("above", tr("Layers above"), layerTip, 0, -kMaxBoxSide, kMaxBoxSide);
    QSpinBox* below = dialog->addNumber("below", tr("Layers below"), layerTip, 0, -kMaxBoxSide, kMaxBoxSide);
    for (QSpinBox* layers : {above, below})
        dialog->offer(layers, grid == kCubes);
    QLabel* note = dialog->addNote();
    const auto describe = [=, size = board.size()] {
        const auto grown = [](int length, const QSpinBox* one, const QSpinBox* other) {
            return numeral(std::max(0, length + one->value() + other->value()));
        };
        const QString rows = grown(size.row, sides[1], sides[3]);
        const QString columns = grown(size.column, sides[0], sides[2]);
        if (grid == kSquares)
            note->setText(tr("Lines to add; a negative number cuts.\nThe board becomes %1 × %2.").arg(rows, columns));
        else if (grid == kCubes)
            note->setText(tr("Lines to add; a negative number cuts.\nThe box becomes %1 × %2 × %3.")
                              .arg(grown(size.layer, above, below), rows, columns));
        else
            note->setText(tr("Lines to add; a negative number cuts."));
    };
    QObject::connect(dialog, &FormDialog::edited, dialog, describe);
    describe();
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [bench, sides, above, below] {
        const std::array amounts{sides[0]->value(), sides[1]->value(), sides[2]->value(), sides[3]->value()};
        bench.document.editor().change(
            [amounts, layers = std::array{above->value(), below->value()}](Document document,
                                                                           const Job&) -> Result<Document> {
                if (document.subject.drawing() == nullptr) return document;
                return resized(std::move(document), amounts, layers);
            },
            {tr("Resize")});
    });
    dialog->open();
}

void addTools(const Workbench& bench, QMenu* menu, QToolBar* strip) {
    auto* group = new QActionGroup(menu);
    for (const Tool* tool : allTools()) {
        QAction* action = bench.add(
            menu, {tool->name, tool->label, QKeySequence::listFromString(tool->key), tool->label + ": " + tool->tip},
            [bench, tool] { bench.canvas.setTool(tool); });
        action->setCheckable(true);
        group->addAction(action);
        strip->addAction(action);
        const auto refresh = [bench, action, tool] {
            const std::vector<const Tool*> offered = bench.canvas.offeredTools();
            action->setVisible(offered.size() > 1 && std::find(offered.begin(), offered.end(), tool) != offered.end());
            action->setChecked(bench.canvas.tool() == tool);
        };
        QObject::connect(&bench.canvas, &Canvas::toolChanged, action, refresh);
        refresh();
    }
}

} // namespace

void addBoardActions(const Workbench& bench, QMenu* menu, QToolBar* strip) {
    addTools(bench, menu, strip);
    QAction* cursor = bench.add(
        menu,
        {"cursor", tr("Edit with the &keyboard"), {Qt::Key_F2}, tr("Show a cell cursor that the arrow keys move")},
        [bench] { bench.canvas.editByKeyboard(); });
    menu->addSeparator();
    QList<QAction*> edits{strip->addSeparator()};
    const auto addEdit = [&](QMenu* parent, const Workbench::Entry& entry,
                             const std::function<Result<Document>(Document)>& edit, bool lifts = false) {
        edits << bench.add(parent, entry, [bench, edit, lifts, name = QString(entry.text).remove('&')] {
            bench.document.editor().change(
                [edit](Document document, const Job&) -> Result<Document> {
                    if (document.subject.drawing() == nullptr) return document;
                    return edit(std::move(document));
                },
                {name, {}, lifts});
        });
        if (!edits.back()->icon().isNull()) strip->addAction(edits.back());
    };
    const auto turning = [](Reshaping (*how)(const Board&)) {
        return [how](Document document) {
            const Reshaping reshaping = how(document.subject.board());
            return reshaped(std::move(document), reshaping);
        };
    };
    edits << bench.add(
        menu, {"tray", tr("&Pieces…"), {Qt::CTRL | Qt::Key_K}, tr("Choose what the board is to be tiled with")},
        [bench] {
            // The proof that follows invites a drag, which must not draw.
            if (bench.canvas.tool() != &layTool()) bench.canvas.setTool(&pointerTool());
            showTrayDialog(&bench.window, bench.document);
        });
    strip->addAction(edits.back());
    edits << bench.add(menu, {"resize", tr("Re&size…"), {Qt::CTRL | Qt::Key_L}, tr("Add or cut lines on any side")},
                       [bench] { showResizeDialog(bench); });
    strip->addAction(edits.back());
    addEdit(menu, {"trim", tr("Tr&im the blocked edges"), {Qt::CTRL | Qt::Key_T}}, trimmed);
    addEdit(menu, {"rotate", tr("&Rotate"), {Qt::CTRL | Qt::Key_R}, tr("Turn the board clockwise")},
            turning(Reshaping::clockwise));
    addEdit(menu, {"tip", tr("Tip the bo&x"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, tr("Stand the box on another face")},
            [turning](Document document) -> Result<Document> {
                if (document.subject.board().grid() != kCubes) return document;
                return turning(Reshaping::tipped)(std::move(document));
            });
    QAction* tip = edits.back();
    addEdit(menu, {"mirror", tr("&Mirror left to right"), {Qt::CTRL | Qt::Key_M}}, turning(Reshaping::leftToRight));
    addEdit(menu, {"mirror-upright", tr("Mirror &top to bottom"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}},
            turning(Reshaping::topToBottom));
    addEdit(menu, {"invert", tr("In&vert"), {Qt::CTRL | Qt::Key_I}, tr("Swap free and blocked cells")}, invertedBoard);
    addEdit(menu, {"lift", tr("&Lift all that was laid"), {Qt::SHIFT | Qt::Key_Delete}}, lifted, true);
    addEdit(menu, {"clear", tr("&Clear"), {Qt::CTRL | Qt::Key_Delete}}, cleared, true);
    menu->addSeparator();
    auto* counting = new JobRunner(menu);
    bench.jobs.watch(counting);
    QAction* modulo = bench.add(
        menu,
        {"count-modulo", tr("Count mo&dulo…"), {}, tr("The number of tilings modulo a number, as contests ask for it")},
        [bench, counting] { showModulusDialog(bench, *counting); });
    const auto refresh = [bench, edits, tip, cursor, modulo] {
        for (QAction* edit : edits)
            edit->setVisible(bench.canvas.mayReshape());
        tip->setVisible(bench.canvas.mayReshape() && bench.document.subject().board().grid() == kCubes);
        for (QAction* needsBoard : {cursor, modulo})
            needsBoard->setEnabled(bench.document.shown().grid() != nullptr);
    };
    QObject::connect(&bench.canvas, &Canvas::toolChanged, menu, refresh);
    refresh();
}

} // namespace dominoscope::app
