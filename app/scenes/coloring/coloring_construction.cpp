#include "app/scenes/coloring/coloring_construction.h"

#include "app/scenes/coloring/balance_scene.h"
#include "core/document/constructions.h"
#include "core/document/edits.h"
#include "core/document/story_names.h"
#include "core/problems/coloring/coloring_checker.h"
#include "core/problems/problem.h"

#include <QFile>

namespace dominoscope::app {

namespace {

Result<Document> randomColoring(Document document, std::int64_t rows, std::int64_t columns, std::uint64_t seed) {
    return checkBoardSize(rows, columns).map([&] {
        document.view.seed = seed;
        return withSubject(std::move(document),
                           randomColoringSubject(static_cast<int>(rows), static_cast<int>(columns), seed));
    });
}

std::vector<Control> boardControls(const Document& shown) {
    const Subject& subject = shown.subject;
    const int rows = subject.board().rows();
    const int columns = subject.board().columns();
    const std::uint64_t seed = shown.view.seed;
    constexpr int kMostLines = static_cast<int>(kMaxCells);
    const auto placed = [](Control control, Control::Change change) {
        return std::move(control).in(Control::Group::Subject).editing(std::move(change));
    };
    if (!subject.judgeCase().input.empty()) {
        return {placed(
            Control::button("random", tr("Random board"), tr("A seeded board of any size that can be painted"), {}),
            [](Document document, int, const Job&) { return randomColoring(std::move(document), 8, 10, 1); })};
    }
    return {
        placed(Control::amount("rows", tr("Rows"), tr("Makes a random board with this many rows"), rows, 1, kMostLines,
                               40),
               [columns, seed](Document document, int value, const Job&) {
                   return randomColoring(std::move(document), value, columns, seed);
               }),
        placed(Control::amount("columns", tr("Columns"), tr("Makes a random board with this many columns"), columns, 1,
                               kMostLines, 40),
               [rows, seed](Document document, int value, const Job&) {
                   return randomColoring(std::move(document), rows, value, seed);
               }),
        placed(Control::amount("seed", tr("Seed"), tr("The same seed gives the same board"),
                               static_cast<int>(seed % 1'000'000'000), 0, 999'999'999),
               [rows, columns](Document document, int value, const Job&) {
                   return randomColoring(std::move(document), rows, columns, value);
               }),
        placed(Control::button("examples", tr("The contest's cases"), tr("The sample input, a case at a time"), {}),
               [](Document document, int, const Job&) -> Result<Document> {
                   QFile file(":/resources/examples/coloring.in");
                   if (!file.open(QIODevice::ReadOnly)) return refuse(file.errorString().toStdString());
                   return caseSubject(ColoringBoard::kKind, SharedText(file.readAll().toStdString()), 1)
                       .map([&](Subject sample) { return withSubject(std::move(document), std::move(sample)); });
               }),
    };
}

SceneResult buildColoring(const Document& document, const Job& /*job*/) {
    const ColoringBoard& subject = *document.subject.as<ColoringBoard>();
    Control explore = Control::choice(setting::kStory, tr("Explore"), tr("Watch the solution, or paint by hand"),
                                      {{story::kSolution, tr("The solution")}, {story::kHand, tr("Paint it yourself")}})
                          .in(Control::Group::Subject);
    if (!subject.painting.empty()) explore.value = story::kHand;
    const bool byHand = Options(document.view.settings, {explore})[setting::kStory] == story::kHand;
    std::unique_ptr<BoardScene> scene =
        byHand ? paintingScene(subject.board,
                               subject.painting.empty() ? Painting(subject.board.slotCount()) : subject.painting)
               : solutionScene(subject.board);
    scene->handling = {{&pointerTool(), &layTool(), &paintTool(), &eraserTool()}, true};
    if (byHand) scene->handling.clickTool = &paintTool();
    std::vector<Control> controls = boardControls(document);
    controls.push_back(explore);
    scene->controls.insert(scene->controls.begin(), controls.begin(), controls.end());
    return scene;
}

SceneResult inspectColoring(const CaseReport& report, const Settings& /*settings*/, const Job& /*job*/) {
    const auto& answer = std::any_cast<const coloring::PaintedBoard&>(report.answer);
    // A right -1 is best shown by its proof.
    std::unique_ptr<BoardScene> scene = answer.painting.empty() && !report.faults.has(coloring::kPaintingExists)
                                            ? solutionScene(answer.board)
                                            : paintingScene(answer.board, answer.painting);
    scene->rowLines = answer.rowLines;
    if (answer.painting.empty() && !answer.rowLines.empty())
        scene->rowLines.assign(answer.board.rows(), answer.rowLines.front());
    return scene;
}

} // namespace

Construction coloringConstruction() {
    return {"coloring",
            tr("Two-colored dominoes"),
            tr("Paint each domino half white and half black, so that every row and column is in balance."),
            ":/resources/examples/coloring.in",
            buildColoring,
            inspectColoring};
}

} // namespace dominoscope::app
