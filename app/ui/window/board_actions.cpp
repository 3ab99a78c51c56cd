#include "app/ui/window/board_actions.h"

#include "app/scene/construction.h"
#include "app/ui/tray/tray_panel.h"
#include "app/ui/widgets/form_dialog.h"
#include "app/ui/window/modulus_dialog.h"
#include "core/board/shapes.h"
#include "core/document/edits.h"
#include "core/document/source.h"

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
    QLabel* note = dialog->addNote();
    const auto describe = [=, rows = bench.document.subject().board().rows(),
                           columns = bench.document.subject().board().columns()] {
        note->setText(tr("Lines to add; a negative number cuts.\nThe board becomes %1 × %2.")
                          .arg(numeral(std::max(0, rows + sides[1]->value() + sides[3]->value())),
                               numeral(std::max(0, columns + sides[0]->value() + sides[2]->value()))));
    };
    QObject::connect(dialog, &FormDialog::edited, dialog, describe);
    describe();
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [bench, sides] {
        const std::array amounts{sides[0]->value(), sides[1]->value(), sides[2]->value(), sides[3]->value()};
        bench.document.editor().change(
            [amounts](Document document, const Job&) -> Result<Document> {
                if (document.subject.drawing() == nullptr) return document;
                return resized(std::move(document), amounts);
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

void showNewBoardDialog(const Workbench& bench) {
    auto* dialog = new FormDialog(&bench.window, tr("New board"), tr("Create"));
    enum Shape : std::uint8_t { Rectangle, Aztec, Mutilated, Scattered, OnScreen };
    QStringList shapes{tr("Rectangle"), tr("Aztec diamond"), tr("Mutilated square"), tr("Random")};
    if (!bench.document.shown().isSolid()) shapes << tr("The board on screen");
    QComboBox* shape = dialog->addChoice("shape", tr("Start from"), tr("The board to begin with"), shapes);
    QSpinBox* rows = dialog->addNumber("rows", tr("Rows"), tr("The board's height"), 8, 1, kMaxCells);
    QSpinBox* columns = dialog->addNumber("columns", tr("Columns"), tr("The board's width"), 8, 1, kMaxCells);
    QSpinBox* size =
        dialog->addNumber("size", tr("Size"), tr("A diamond's order, or a square's side"), 8, 1, kMaxSquareSide);
    QSpinBox* percent =
        dialog->addNumber("percent", tr("Blocked, %"), tr("About this share of the cells is blocked"), 12, 0, 100);
    QSpinBox* seed = dialog->addNumber("seed", tr("Seed"), tr("The same seed gives the same board"), 1, 0, 999'999'999);
    const auto refresh = [=] {
        const int chosen = shape->currentIndex();
        for (QSpinBox* field : {rows, columns})
            dialog->offer(field, chosen == Rectangle || chosen == Scattered);
        for (QSpinBox* field : {percent, seed})
            dialog->offer(field, chosen == Scattered);
        dialog->offer(size, chosen == Aztec || chosen == Mutilated);
    };
    QObject::connect(dialog, &FormDialog::edited, dialog, refresh);
    dialog->remember("new", {shape, rows, columns, size, percent, seed});
    refresh();
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [=] {
        const auto make = [chosen = shape->currentIndex(), height = rows->value(), width = columns->value(),
                           n = size->value(), share = percent->value(),
                           key = seed->value()](const Subject& shown) -> Result<Board> {
            if (chosen == OnScreen) return boardOf(shown);
            if (chosen == Aztec || chosen == Mutilated)
                return namedSource((chosen == Aztec ? "aztec:" : "mutilated:") + std::to_string(n))
                    .map([](const Source& named) { return named.document.subject.board(); });
            return checkBoardSize(height, width).map([&] {
                return chosen == Rectangle ? Board(height, width) : randomBoard(height, width, share, key);
            });
        };
        bench.document.editor().change(
            [make](const Document& before, const Job&) {
                return make(before.subject).map([](Board board) { return Document{boardSubject(std::move(board))}; });
            },
            {tr("New board")},
            [bench](Document made) {
                bench.workspace.open(std::move(made));
                bench.canvas.setTool(&brushTool());
            });
    });
    dialog->open();
}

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
    const auto refresh = [bench, edits, cursor, modulo] {
        for (QAction* edit : edits)
            edit->setVisible(bench.canvas.mayReshape());
        for (QAction* needsBoard : {cursor, modulo})
            needsBoard->setEnabled(bench.document.shown().grid() != nullptr);
    };
    QObject::connect(&bench.canvas, &Canvas::toolChanged, menu, refresh);
    refresh();
}

} // namespace dominoscope::app
