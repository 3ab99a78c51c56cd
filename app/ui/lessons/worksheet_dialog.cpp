#include "app/ui/lessons/worksheet_dialog.h"

#include "app/output/worksheets/worksheet.h"
#include "app/paint/painter_surface.h"
#include "app/ui/widgets/form_dialog.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/preview.h"
#include "app/ui/workbench/outputs.h"
#include "app/workspace/open_lesson.h"

#include <QListWidget>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace dominoscope::app {

namespace {

class WorksheetDialog : public FormDialog {
public:
    WorksheetDialog(const Workbench& bench, QScrollArea* scroll)
        : FormDialog(&bench.window, app::tr("Worksheet"), app::tr("Save PDF…"), scroll), scroll_(scroll),
          preview_(new Preview) {
        scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        scroll->setWidget(preview_);
        scroll->setWidgetResizable(true);
        title_ = addText("title", app::tr("Title"), app::tr("The heading of each page"), WorksheetOrder().title);
        const bool startsWithOwn = listOwnWork(bench.workspace);
        const std::vector<PuzzleKind> usual = PuzzleOrder().kinds;
        for (const PuzzleKind kind : kPuzzleKinds)
            kinds_ << addToggle(toQString(nameOf(kind)), labelOf(kind), app::tr("Include puzzles of this kind"),
                                std::count(usual.begin(), usual.end(), kind) > 0);
        level_ = addChoice("level", app::tr("Level"), app::tr("Graded by the reasoning that a puzzle needs"),
                           QStringList(app::tr("Easy to hard")) + labelsOf(kPuzzleLevels));
        count_ = addNumber("count", app::tr("Puzzles"), app::tr("How many generated puzzles follow your own"),
                           PuzzleOrder().count, 0, kMaxPuzzles);
        seed_ = addNumber("seed", app::tr("Seed"), app::tr("The same seed gives the same sheet"), 1, 0, 999'999'999);
        perPage_ = addChoice("per-page", app::tr("On a page"), app::tr("Fewer are drawn larger"), {"1", "2", "4", "6"});
        perPage_->setCurrentText("4");
        paper_ = addChoice("paper", app::tr("Paper"), app::tr("The page size"),
                           {"A4", app::tr("Letter", "the size of paper")});
        key_ = addToggle("key", app::tr("Answer key"), app::tr("On pages of its own, with each proof drawn"), true);
        spares_ = addToggle("spares", app::tr("Spare grids"),
                            app::tr("Small copies of each board to try on, where there is room"), true);
        page_ = addNumber("page", app::tr("Preview page"), app::tr("Which page to look at"), 1, 1, 1);
        remember("worksheet", QList<QWidget*>{level_, perPage_, paper_, key_, spares_} + kinds_ +
                                  (startsWithOwn ? QList<QWidget*>() : QList<QWidget*>{title_, count_}));
        if (startsWithOwn) count_->setValue(0);
        connect(this, &FormDialog::edited, this, &WorksheetDialog::refresh);
        resize(QSize(1100, 780).boundedTo(screen()->availableSize() - QSize(8, 44)));
        refresh();
    }

    [[nodiscard]] WorksheetOrder order() const {
        WorksheetOrder order{{{}, PuzzleOrder().levels, count_->value(), static_cast<std::uint64_t>(seed_->value())},
                             paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                             title_->text(),
                             key_->isChecked()};
        order.perPage = kExercisesPerPage[perPage_->currentIndex()];
        order.withSpareGrids = spares_->isChecked();
        for (int row = 0; row < std::ssize(ownWork_); ++row) {
            if (own_->item(row)->checkState() != Qt::Checked) continue;
            if (const auto* lesson = std::get_if<Lesson>(&ownWork_[row]))
                order.ownPages.insert(order.ownPages.end(), lesson->pages.begin(), lesson->pages.end());
            else
                order.ownSubjects.push_back(std::get<Subject>(ownWork_[row]));
        }
        for (int at = 0; at < kinds_.size(); ++at) {
            if (qobject_cast<QCheckBox*>(kinds_[at])->isChecked()) order.puzzles.kinds.push_back(kPuzzleKinds[at]);
        }
        if (level_->currentIndex() > 0) order.puzzles.levels = {kPuzzleLevels[level_->currentIndex() - 1]};
        return order;
    }

private:
    /// Whether what is on screen is the user's, or a lesson: then the sheet starts as that alone.
    bool listOwnWork(const Workspace& workspace) {
        own_ = new QListWidget;
        own_->setMaximumSize(240, 84);
        bool anyChecked = false;
        for (OpenDocument* open : workspace.documents()) {
            const auto* lesson = qobject_cast<OpenLesson*>(open);
            if (lesson == nullptr && open->subject().is<JudgedAnswer>()) continue;
            if (lesson != nullptr)
                ownWork_.emplace_back(lesson->lesson());
            else
                ownWork_.emplace_back(open->subject());
            const bool checked = open == &workspace.active() && (lesson != nullptr || open->isUsers());
            (new QListWidgetItem(open->name(), own_))->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
            if (checked && lesson != nullptr) title_->setText(toQString(lesson->lesson().title));
            anyChecked = anyChecked || checked;
        }
        connect(own_, &QListWidget::itemChanged, this, &FormDialog::edited);
        addOther(own_, "own", app::tr("Yours"), app::tr("Open boards and lessons to put first"));
        return anyChecked;
    }

    void refresh() {
        drawing_.start(
            {},
            [wanted = order(), page = page_->value()](const Job& job) {
                return Worksheet::make(wanted, job).map([&](const Worksheet& sheet) {
                    constexpr double kDensity = 2;
                    QImage image(sheet.paper().sizePoints() * kDensity, QImage::Format_RGB32);
                    image.fill(Qt::white);
                    QPainter painter(&image);
                    painter.scale(kDensity, kDensity);
                    PainterSurface surface(painter, 0);
                    sheet.paintPage(surface, std::min(page, sheet.pageCount()) - 1);
                    return std::pair{image.copy(), sheet.pageCount()};
                });
            },
            [this](const Result<std::pair<QImage, int>>& drawn) {
                showsAPage_ = drawn.has_value();
                fitPreview();
                if (!drawn) return preview_->present({}, sentence(drawn.error().why()));
                preview_->present(
                    drawn->first,
                    app::tr("Page %1 of %2").arg(std::min(page_->value(), drawn->second)).arg(drawn->second));
                page_->setMaximum(drawn->second);
            });
    }

    void resizeEvent(QResizeEvent* event) override {
        FormDialog::resizeEvent(event);
        fitPreview();
    }

    /// The page takes the whole width, so that its smallest type can be read, and scrolls down.
    void fitPreview() { preview_->setMinimumHeight(showsAPage_ ? scroll_->width() * 7 / 5 : 0); }

    QScrollArea* scroll_;
    Preview* preview_;
    bool showsAPage_ = false;
    QLineEdit* title_;
    QList<QWidget*> kinds_;
    QListWidget* own_ = nullptr;
    std::vector<std::variant<Lesson, Subject>> ownWork_;
    QComboBox *level_, *perPage_, *paper_;
    QSpinBox *count_, *seed_, *page_;
    QCheckBox *key_, *spares_;
    JobRunner drawing_;
};

} // namespace

void showWorksheetDialog(const Workbench& bench) {
    auto* dialog = new WorksheetDialog(bench, new QScrollArea);
    const auto produce = [bench](const WorksheetOrder& order, const QString& target,
                                 const std::function<Result<void>(const Worksheet&, const Job&)>& deliver) {
        bench.outputs.start(tr("Making the worksheet"), target, [order, deliver](const Job& job) {
            return Worksheet::make(order, job.part(0, 0.5)).and_then([&](const Worksheet& sheet) {
                return deliver(sheet, job.part(0.5, 1));
            });
        });
    };
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [bench, dialog, produce] {
        const WorksheetOrder order = dialog->order();
        const QString path = askToSave(&bench.window, tr("Save the worksheet"), "worksheet", "pdf");
        if (!path.isEmpty())
            produce(order, path, [path](const Worksheet& sheet, const Job& job) { return sheet.writePdf(path, job); });
    });
    QObject::connect(dialog->buttons().addButton(tr("Print…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
                     dialog, [dialog, produce] {
                         auto printer = std::make_shared<QPrinter>();
                         printer->setPageSize(QPageSize(dialog->order().paper));
                         printer->setFullPage(true);
                         if (QPrintDialog(printer.get(), dialog).exec() != QDialog::Accepted) return;
                         produce(dialog->order(),
                                 printer->outputFileName().isEmpty() ? printer->printerName()
                                                                     : printer->outputFileName(),
                                 [printer](const Worksheet& sheet, const Job& job) -> Result<void> {
                                     sheet.print(*printer, job);
                                     if (printer->printerState() == QPrinter::Error)
                                         return refuse(tr("printing failed").toStdString());
                                     return {};
                                 });
                         dialog->reject();
                     });
    dialog->open();
}

} // namespace dominoscope::app
