#include "app/output/worksheets/worksheet.h"

#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"
#include "app/output/worksheets/exercise_painter.h"
#include "app/paint/layout.h"
#include "app/paint/painter_surface.h"
#include "core/teaching/page_views.h"
#include "core/text/text.h"

#include <QPainter>
#include <QPdfWriter>

#include <algorithm>

namespace dominoscope::app {

Result<Worksheet> Worksheet::make(const WorksheetOrder& order, const Job& job) {
    Worksheet sheet;
    sheet.order_ = order;
    std::vector<LessonPage> pages = std::exchange(sheet.order_.ownPages, {});
    for (const Subject& subject : std::exchange(sheet.order_.ownSubjects, {}))
        pages.push_back(pageOf(subject));
    for (const LessonPage& page : pages) {
        job.poll();
        Result<Exercise> exercise = exerciseOf(page, job.silent());
        if (!exercise)
            return refuse(tr("exercise %1, %2, cannot be set: %3")
                              .arg(numeral(std::ssize(sheet.own_) + 1), toQString(quote(page.title)),
                                   toQString(exercise.error().why()))
                              .toStdString());
        sheet.own_.push_back(std::move(*exercise));
    }
    const auto isOfDominoes = [](const LessonPage& page) {
        return page.document.subject.board().grid() == kSquares && !hasTray(page.document.subject);
    };
    if (order.title == WorksheetOrder().title && !std::all_of(pages.begin(), pages.end(), isOfDominoes))
        sheet.order_.title = tr("Tiling puzzles");
    if (order.puzzles.count > 0 || pages.empty()) {
        Result<std::vector<Puzzle>> puzzles = makePuzzles(order.puzzles, job);
        if (!puzzles) return failureOf(puzzles);
        sheet.puzzles_ = std::move(*puzzles);
    }
    if (order.withSpareGrids) sheet.findSparesApart(job);
    return sheet;
}

int Worksheet::questionHalves() const {
    const auto onLastPage = static_cast<int>(own_.size() + puzzles_.size()) % order_.perPage;
    const int inUpperHalf = order_.perPage > 2 ? 2 : 1;
    return 2 * questionPages() - (onLastPage > 0 && onLastPage <= inUpperHalf ? 1 : 0);
}

Exercise Worksheet::exerciseAt(int at) const {
    return at < std::ssize(own_) ? own_[at] : exerciseOf(puzzles_[at - own_.size()]);
}

void Worksheet::findSparesApart(const Job& job) {
    // About so many cells to draw in fit below a board, with the gaps between its copies.
    const double room = order_.perPage == 6 ? 240 : 2000.0 / order_.perPage;
    for (int at = 0; at < std::ssize(own_) + std::ssize(puzzles_); ++at) {
        job.poll();
        const Puzzle* puzzle = at < std::ssize(own_) ? nullptr : &puzzles_[at - own_.size()];
        const int grids = puzzle != nullptr ? gridsToCount(*puzzle) : own_[at].gridsForCount;
        if (grids == 0) continue;
        const Board& board = (puzzle != nullptr ? puzzle->subject : own_[at].question.subject).board();
        const QSizeF size = layoutOf(board).extentOf(board).size() + QSizeF(1.2, 1.2);
        if (grids * size.width() * size.height() > room) sparesApart_.push_back(at);
    }
}

QRectF Worksheet::paintFrame(Surface& surface, int page) const {
    constexpr double kMargin = 40;
    const QRectF sheet(QPointF(), paper().sizePoints());
    const bool solved = page >= studentPages();
    surface.setViewport({sheet});
    QRectF body = sheet.adjusted(kMargin, kMargin, -kMargin, -kMargin);
    surface.text({body.right(), body.bottom() + 14},
                 (puzzles_.empty() ? tr("Page %1 of %2") : tr("Seed %1 · page %2 of %3").arg(order_.puzzles.seed))
                     .arg(page + 1)
                     .arg(pageCount()),
                 {8, Qt::darkGray, false, Qt::AlignRight});
    surface.text({body.left(), body.bottom() + 14}, tr("A black disc blocks its cell."),
                 {8, Qt::black, false, Qt::AlignLeft});
    if (!solved)
        surface.text({body.right(), body.top() + 11}, tr("Name: ______________________"),
                     {10, Qt::black, false, Qt::AlignRight});
    QRectF head = body.adjusted(0, 0, solved ? 0 : -160, 0);
    writeParagraph(surface, head, solved ? tr("Answer key: %1").arg(order_.title) : order_.title, 16, 70, true);
    body.setTop(std::max(head.top(), body.top() + 24) + 14);
    surface.rules({QLineF(body.left(), body.top() - 12, body.right(), body.top() - 12)}, Qt::black, 0.8);
    return body;
}

void Worksheet::paintPage(Surface& surface, int page) const {
    constexpr double kGutter = 18;
    const QRectF body = paintFrame(surface, page);
    const bool solved = page >= studentPages();
    QRectF half(body.topLeft(), QSizeF(body.width(), (body.height() - kGutter) / 2));
    for (const int at : {2 * page - questionHalves(), 2 * page + 1 - questionHalves()}) {
        if (at >= 0 && at < std::ssize(sparesApart_))
            paintSpareGrids(surface, exerciseAt(sparesApart_[at]), sparesApart_[at] + 1, half);
        half.moveBottom(body.bottom());
    }

    const int across = order_.perPage > 2 ? 2 : 1;
    const int down = order_.perPage / across;
    const QSizeF pitch((body.width() + kGutter) / across, (body.height() + kGutter) / down);
    const int first = (solved ? page - studentPages() : page) * order_.perPage;
    for (int at = first; at < std::min<std::int64_t>(first + order_.perPage, std::ssize(own_) + std::ssize(puzzles_));
         ++at) {
        const int row = (at - first) / across;
        const QRectF box(body.topLeft() + QPointF((at - first) % across * pitch.width(), row * pitch.height()),
                         pitch - QSizeF(kGutter, kGutter));
        const Exercise exercise = exerciseAt(at);
        const Spares spares =
            std::binary_search(sparesApart_.begin(), sparesApart_.end(), at) ? Spares::Apart : Spares::InBox;
        if (solved)
            paintAnswer(surface, exercise, at + 1, box);
        else
            paintQuestion(surface, exercise, at + 1, box, order_.withSpareGrids ? spares : Spares::None);
    }
}

void Worksheet::print(QPagedPaintDevice& device, const Job& job) const {
    QPainter painter(&device);
    if (!painter.isActive()) return;
    const double scale = std::min(1.0 * device.width() / paper().sizePoints().width(),
                                  1.0 * device.height() / paper().sizePoints().height());
    painter.scale(scale, scale);
    for (int page = 0; page < pageCount(); ++page) {
        job.report(1.0 * page / pageCount());
        if (page > 0) device.newPage();
        PainterSurface surface(painter, 0);
        paintPage(surface, page);
    }
}

Result<void> Worksheet::writePdf(const QString& path, const Job& job) const {
    return writeFile(path, pdfOf(paper(), order_.title, [&](QPdfWriter& writer) { print(writer, job); }).toStdString());
}

} // namespace dominoscope::app
