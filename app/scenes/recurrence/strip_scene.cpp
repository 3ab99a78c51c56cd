#include "app/scenes/recurrence/strip_scene.h"

#include "app/scene/annotation_painter.h"
#include "core/document/tray_edits.h"

namespace dominoscope::app {

namespace {

Result<Document> withHeight(Document document, int rows, const Job& /*job*/) {
    const Subject& old = document.subject;
    if (const Result<void> size = checkBoardSize(rows, old.board().columns()); !size) return failureOf(size);
    document.subject = withTray(boardSubject(Board(rows, old.board().columns())), trayOf(old));
    document.view.step = kLastStep;
    return document;
}

} // namespace

double stripTextWidth(const QString& text, double size, bool bold) {
    constexpr double kMeasured = 100;
    return textWidth(text, kMeasured, bold) / kMeasured * size;
}

StripScene::StripScene(const Subject& subject, pieces::StripCount count)
    : BoardScene(subject.board()), count_(std::move(count)) {
    constexpr int kUsualMostRows = 12;
    handling.tools = {&pointerTool()};
    handling.reshapes = true;
    controls.push_back(Control::amount("height", tr("Rows"), tr("The height of the strip"), count_.height, 1,
                                       pieces::kMaxStripHeight, kUsualMostRows)
                           .in(Control::Group::Story)
                           .editing(withHeight));
}

void StripScene::paint(Surface& surface, const Frame& frame) const {
    paintFigure(surface, frame);
    paintAnnotations(surface, *this, frame);
}

} // namespace dominoscope::app
