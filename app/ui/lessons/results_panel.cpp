#include "app/ui/lessons/results_panel.h"

#include "app/output/files/writing.h"
#include "app/output/results/results_file.h"
#include "app/paint/prose.h"
#include "app/ui/widgets/look.h"
#include "app/workspace/kept_marks.h"
#include "core/teaching/results_table.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace dominoscope::app {

namespace {

/// The columns before the first task's.
constexpr int kTotalColumns = 3;

QTableWidgetItem* itemFor(const TaskResult& task) {
    const bool counts = task.outcome < Outcome::NotTried;
    const int outcome = counts ? static_cast<int>(task.outcome) : 3;
    const QString words = toQString(wordsFor(task));
    QString remark = task.tried.why.empty() ? QString() : tr("A why to read");
    if (!task.remark.empty())
        remark = task.remark.mark.empty() ? tr("Commented") : tr("Mark: %1").arg(toQString(task.remark.mark));
    const QString sign = std::array{"✓ ", "… ", "✗ ", ""}[outcome];
    // Two lines at most, so that the table shows several students.
    const QString text = sign + (remark.isEmpty() ? QString(words).replace(" (", "\n(") : words + "\n" + remark);
    auto* item = new QTableWidgetItem(text);
    item->setToolTip("<p>" + htmlOf(words + "\n" + toQString(task.assessment.why)) + "</p>");
    item->setTextAlignment(Qt::AlignCenter);
    const auto colors = colorsOf(
        std::array{Card::Tone::Good, Card::Tone::Many, Card::Tone::Bad, Card::Tone::Plain}[outcome], currentTheme());
    item->setForeground(colors.first);
    if (counts) item->setBackground(colors.second);
    return item;
}

} // namespace

ResultsPanel::ResultsPanel(const Workbench& bench, MarkingPanel& marking, ClassResults results)
    : QDockWidget(&bench.window), bench_(bench), marking_(marking), results_(std::move(results)),
      table_(described(new QTableWidget, tr("Results"), {})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFeatures(QDockWidget::DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    setWidget(new QWidget);
    // What was kept here is newer than any file of marks.
    Marks marks = keptMarks(results_.lesson);
    const std::size_t keptBefore = marks.size();
    marks.insert(results_.marks.begin(), results_.marks.end());
    addRemarks(results_.students, marks, results_.lesson);
    if (marks.size() > keptBefore) keep(marks);

    auto* layout = new QVBoxLayout(widget());
    auto* head = new QHBoxLayout;
    head->addWidget(
        plainLabel(plural(std::ssize(results_.students), "%2: %1 hand-in. Click an answer to see and mark it.",
                          "%2: %1 hand-ins. Click an answer to see and mark it.")
                       .arg(plainOf(toQString(results_.lesson.title))),
                   1, true),
        1);
    head->addWidget(makeButtons());
    layout->addLayout(head);
    fillTable();
    layout->addWidget(table_, 1);
    if (!results_.notes.isEmpty()) {
        auto* notes = described(new QPlainTextEdit(results_.notes.join('\n')), tr("Notes"),
                                tr("Files that were skipped, or read in part"));
        notes->setObjectName("results-notes");
        notes->setReadOnly(true);
        notes->setFixedHeight(
            fontMetrics().lineSpacing() * static_cast<int>(std::min<qsizetype>(2, results_.notes.size())) + 12);
        layout->addWidget(notes);
    }
    connect(&marking_, &MarkingPanel::remarked, this, &ResultsPanel::takeRemark);
    connect(&marking_, &MarkingPanel::turnAsked, this, [this](int by) {
        if (row_ + by >= 0 && row_ + by < table_->rowCount()) showWork(row_ + by, task_);
    });
}

QWidget* ResultsPanel::makeButtons() {
    const auto exporting = [this](Export kind, const QString& name, const QString& extension) {
        return [=, this] {
            const QString path = askToSave(this, tr("Export the results"), name, extension);
            if (!path.isEmpty()) exportTo(path, kind);
        };
    };
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 0, 0);
    const auto addButton = [row](const QString& name, const QString& label, const QString& tip) {
        auto* button = described(new QPushButton(label), label, tip);
        button->setObjectName("results-" + name);
        row->addWidget(button);
        return button;
    };
    connect(addButton("hand-back", tr("Hand back…"), tr("One PDF with each student's work, marks and comments")),
            &QPushButton::clicked, this, exporting(Export::HandBack, tr("marked"), "pdf"));
    auto* menu = new QMenu(buttons);
    addButton("export", tr("Export"), tr("The table for a spreadsheet, or your marks for another computer"))
        ->setMenu(menu);
    menu->addAction(tr("CSV with commas…"), this, exporting(Export::Commas, tr("results"), "csv"));
    menu->addAction(tr("CSV with semicolons…"), this, exporting(Export::Semicolons, tr("results"), "csv"));
    menu->addAction(tr("Marks and comments…"), this, exporting(Export::Marks, tr("marks"), "dominomarks"));
    connect(addButton("close", tr("Close"), tr("Your marks and comments are kept")), &QPushButton::clicked, this,
            &QWidget::close);
    return buttons;
}

void ResultsPanel::exportTo(const QString& path, Export kind) {
    bench_.outputs.start(tr("Exporting"), path, [path, kind, all = results_](const Job& job) {
        if (kind == Export::HandBack) return writeHandBack(path, all.lesson, all.students, job);
        if (kind == Export::Marks) return writeFile(path, writeMarks(all.students, all.lesson));
        return writeResults(path, all.lesson, all.students, kind == Export::Semicolons ? ';' : ',');
    });
}

void ResultsPanel::fillTable() {
    QStringList headings{tr("Right", "answers"), tr("At first\ntry"), tr("After the\nreason")};
    for (int at = 0; at < std::ssize(results_.lesson.pages); ++at) {
        const LessonPage& page = results_.lesson.pages[at];
        if (page.task)
            headings << (tr("Page %1").arg(numeral(at + 1)) + "\n" +
                         fontMetrics().elidedText(plainOf(toQString(page.title)), Qt::ElideRight, 170))
                            .trimmed();
    }
    table_->setObjectName("results");
    table_->setRowCount(static_cast<int>(results_.students.size()));
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setFocusPolicy(Qt::StrongFocus);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setHorizontalHeaderLabels(headings);
    table_->horizontalHeaderItem(2)->setToolTip(
        tr("Right, but only once the reason was seen. These are not among the others"));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const StudentResult& student = results_.students[row];
        table_->setVerticalHeaderItem(row, new QTableWidgetItem(fontMetrics().elidedText(
                                               toQString(student.name).simplified(), Qt::ElideRight, 200)));
        table_->verticalHeaderItem(row)->setToolTip("<p>" + toQString(student.file).toHtmlEscaped() + "</p>");
        const std::optional<int> atOnce = student.rightAtFirstTry();
        int column = 0;
        for (const QString& total : {tr("%1 of %2").arg(student.count(Outcome::Right)).arg(student.tasksOffered()),
                                     atOnce ? numeral(*atOnce) : tr("unknown"), numeral(student.rightAfterReason())}) {
            table_->setItem(row, column, new QTableWidgetItem(total));
            table_->item(row, column++)->setTextAlignment(Qt::AlignCenter);
        }
        for (const TaskResult& task : student.tasks)
            table_->setItem(row, column++, itemFor(task));
    }
    table_->horizontalHeader()->setMinimumSectionSize(fontMetrics().height() * 5);
    table_->resizeColumnsToContents();
    table_->resizeRowsToContents();
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(table_, signal, this, [this](int row, int column) {
            if (column >= kTotalColumns) showWork(row, column - kTotalColumns);
        });
}

void ResultsPanel::showWork(int row, int task) {
    row_ = row;
    task_ = task;
    table_->setCurrentCell(row, task + kTotalColumns);
    const StudentResult& student = results_.students[row];
    marking_.open(results_.lesson.pages[student.tasks[task].page], toQString(student.name).simplified(),
                  student.tasks[task]);
}

void ResultsPanel::takeRemark(const Remark& remark) {
    StudentResult& student = results_.students[row_];
    TaskResult& task = student.tasks[task_];
    task.remark = remark;
    table_->setItem(row_, task_ + kTotalColumns, itemFor(task));
    table_->resizeColumnToContents(task_ + kTotalColumns);
    table_->resizeRowToContents(row_);
    keep({{keyOf(student, task, results_.lesson), remark}});
}

void ResultsPanel::keep(const Marks& marks) {
    if (!keepMarks(results_.lesson, marks))
        bench_.banner.complain(
            tr("Your marks could not be stored in %1; is the disk full? Export them before you close the results.")
                .arg(QSettings().fileName()));
}

void ResultsPanel::closeEvent(QCloseEvent* event) {
    marking_.dismiss();
    QDockWidget::closeEvent(event);
}

} // namespace dominoscope::app
