#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"
#include "app/output/results/results_file.h"
#include "app/output/worksheets/paper_figure.h"
#include "app/paint/painter_surface.h"
#include "app/paint/prose_painter.h"
#include "core/questions/means.h"
#include "core/teaching/results_table.h"
#include "core/teaching/scratch.h"

#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace dominoscope::app {

namespace {

constexpr double kHandBackMargin = 44;
constexpr QSizeF kRoomForWork(190, 160);

/// Writes down the pages, and turns them as they fill. Lengths are in points.
class HandBackWriter {
public:
    HandBackWriter(QPdfWriter& writer, QPainter& painter, const Lesson& lesson)
        : writer_(writer), surface_(painter, 0), lesson_(lesson),
          sheet_(QPointF(), writer.pageLayout().pageSize().sizePoints()),
          body_(sheet_.adjusted(kHandBackMargin, kHandBackMargin, -kHandBackMargin, -kHandBackMargin)) {}

    void write(const StudentResult& student, const Job& job) {
        name_ = toQString(student.name).simplified();
        turnPage();
        paragraph(name_, {18, Qt::black, true}, body_.left());
        paragraph(
            tr("%1: %2 of %3 right")
                .arg(toQString(lesson_.title), numeral(student.count(Outcome::Right)), numeral(student.tasksOffered())),
            {11, Qt::black}, body_.left());
        for (const TaskResult& task : student.tasks) {
            job.poll();
            if (task.outcome != Outcome::NotOffered || !task.tried.why.empty() || !task.remark.empty()) write(task);
        }
    }

private:
    void turnPage() {
        if (pages_++ > 0) writer_.newPage();
        surface_.setViewport({sheet_});
        // Loose sheets find their way back.
        surface_.text({body_.right(), body_.bottom() + 18}, name_.left(60), {8, Qt::darkGray, false, Qt::AlignRight});
        top_ = body_.top();
        workEnd_ = top_;
    }

    void paragraph(const QString& text, const Lettering& lettering, double left) {
        const double leading = lettering.size * 1.4;
        const std::vector<ProseLine> lines = linesOfProse(text, lettering.size, body_.right() - left, lettering.bold);
        for (const ProseLine& line : lines) {
            if (top_ + leading > body_.bottom()) turnPage();
            paintProseLine(surface_, {left, top_ + leading / 2}, line, lettering);
            top_ += leading;
        }
        top_ += lines.empty() ? 0 : 4;
    }

    void write(const TaskResult& task) {
        const LessonPage& page = lesson_.pages[task.page];
        const Document work = handedInDocument(page, task.attempt);
        const PaperFigure figure(work, lightTheme());
        const double cell = std::min(figure.cellIn(kRoomForWork), 24.0);
        top_ = std::max(top_, workEnd_) + 8;
        if (top_ + figure.sizeAt(cell).height() + 40 > body_.bottom()) turnPage();
        surface_.rules({QLineF(body_.left(), top_, body_.right(), top_)}, Qt::gray, 0.5);
        top_ += 8;
        const QString title = toQString(page.title);
        paragraph(title.isEmpty() ? tr("Page %1").arg(numeral(task.page + 1))
                                  : tr("Page %1: %2").arg(numeral(task.page + 1), title),
                  {12, Qt::black, true}, body_.left());
        workEnd_ = figure.paint(surface_, {body_.left(), top_}, cell).bottom();

        const double left = body_.left() + kRoomForWork.width() + 12;
        const Lettering plain{10, Qt::black};
        const QColor& red = lightTheme().bad;
        paragraph(toQString(page.text), {9, lightTheme().softInk}, left);
        if (const Phrase answer = answerInWords(*page.task, task.attempt); !answer.empty())
            paragraph(tr("Your answer: %1").arg(toQString(answer)), plain, left);
        paragraph(tr("Result: %1").arg(toQString(wordsFor(task))), {10, Qt::black, true}, left);
        if (!task.tried.why.empty()) paragraph(tr("You wrote: %1").arg(toQString(task.tried.why)), plain, left);
        if (!task.remark.mark.empty())
            paragraph(tr("Mark: %1").arg(toQString(task.remark.mark)), {12, red, true}, left);
        paragraph(toQString(task.remark.comment), {10, red}, left);
    }

    QPdfWriter& writer_;
    PainterSurface surface_;
    const Lesson& lesson_;
    QRectF sheet_;
    QRectF body_;
    QString name_;
    int pages_ = 0;
    double top_ = 0;
    /// Where the last board on this page ends.
    double workEnd_ = 0;
};

} // namespace

Result<void> writeHandBack(const QString& path, const Lesson& lesson, const std::vector<StudentResult>& students,
                           const Job& job) {
    const QPageSize paper(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                             : QPageSize::A4);
    const auto print = [&](QPdfWriter& writer) {
        QPainter painter(&writer);
        HandBackWriter pages(writer, painter, lesson);
        for (std::size_t at = 0; at < students.size(); ++at) {
            job.report(static_cast<double>(at) / static_cast<double>(students.size()));
            pages.write(students[at], job);
        }
    };
    return writeFile(path, pdfOf(paper, toQString(lesson.title), print).toStdString());
}

} // namespace dominoscope::app
