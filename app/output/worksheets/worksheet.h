#pragma once

#include "app/language/phrases.h"
#include "app/output/worksheets/exercise.h"
#include "app/paint/surface.h"

#include <QPageSize>
#include <QPagedPaintDevice>

namespace dominoscope::app {

inline constexpr std::array kExercisesPerPage{1, 2, 4, 6};

struct WorksheetOrder {
    /// Its count may be 0 if there are own pages.
    PuzzleOrder puzzles = {};
    QPageSize::PageSizeId paper = QPageSize::A4;
    QString title = tr("Domino puzzles");
    bool withKey = true;
    /// They come before the generated puzzles.
    std::vector<LessonPage> ownPages = {};
    /// Each is asked the usual question, after the pages.
    std::vector<Subject> ownSubjects = {};
    int perPage = 4;
    bool withSpareGrids = true;
};

/// Pages of exercises in gray, then spare grids for the larger counts, then the answer key. Lengths are in points.
class Worksheet {
public:
    [[nodiscard]] static Result<Worksheet> make(const WorksheetOrder& order, const Job& job);

    [[nodiscard]] QPageSize paper() const { return QPageSize(order_.paper); }
    [[nodiscard]] int pageCount() const { return studentPages() + (order_.withKey ? questionPages() : 0); }
    void paintPage(Surface& surface, int page) const;
    /// All pages, scaled to the device's.
    void print(QPagedPaintDevice& device, const Job& job) const;
    [[nodiscard]] Result<void> writePdf(const QString& path, const Job& job) const;

private:
    [[nodiscard]] int questionPages() const {
        return (static_cast<int>(own_.size() + puzzles_.size()) + order_.perPage - 1) / order_.perPage;
    }

    /// The half pages up to the last exercise. Spare grids take those that follow.
    [[nodiscard]] int questionHalves() const;
    [[nodiscard]] int studentPages() const {
        return (questionHalves() + static_cast<int>(sparesApart_.size()) + 1) / 2;
    }
    [[nodiscard]] Exercise exerciseAt(int at) const;
    void findSparesApart(const Job& job);
    /// Gives the room below the heading.
    QRectF paintFrame(Surface& surface, int page) const;

    WorksheetOrder order_;
    std::vector<Exercise> own_;
    std::vector<Puzzle> puzzles_;
    /// The exercises whose spare grids take half of a later page.
    std::vector<int> sparesApart_;
};

} // namespace dominoscope::app
