#include "app/ui/lessons/results_panel.h"

#include "app/output/files/results_file.h"
#include "app/ui/widgets/card_view.h"
#include "app/ui/widgets/look.h"
#include "app/ui/workbench/outputs.h"
#include "core/document/settings.h"
#include "core/teaching/page_views.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>
#include <QVBoxLayout>

namespace dominoscope::app {

namespace {

QTableWidgetItem* itemFor(const TaskResult& task) {
    const auto outcome = static_cast<int>(task.outcome);
    const QString words = toQString(wordsFor(task));
    auto* item = new QTableWidgetItem(std::array{"✓ ", "… ", "✗ ", ""}[outcome] + QString(words).replace(" (", "\n("));
    item->setToolTip("<p>" + (words + ". " + toQString(task.assessment.why)).toHtmlEscaped() + "</p>");
    item->setTextAlignment(Qt::AlignCenter);
    const auto colors = colorsOf(
        std::array{Card::Tone::Good, Card::Tone::Many, Card::Tone::Bad, Card::Tone::Plain}[outcome], currentTheme());
    item->setForeground(task.outcome == Outcome::NotTried ? currentTheme().softInk : colors.first);
    if (task.outcome != Outcome::NotTried) item->setBackground(colors.second);
    return item;
}

} // namespace

ResultsPanel::ResultsPanel(const Workbench& bench, ClassResults results)
    : QDockWidget(&bench.window), bench_(bench), results_(std::move(results)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFeatures(QDockWidget::DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(toQString(results_.lesson.title) + ": " +
                                   plural(std::ssize(results_.students), "%1 hand-in", "%1 hand-ins") +
                                   tr(". Click an answer to see it on the board."),
                               1, true),
                    1);
    layout->addLayout(head);
    layout->addWidget(makeTable(), 1);
    if (!results_.notes.isEmpty()) {
        auto* notes = described(new QPlainTextEdit(results_.notes.join('\n')), tr("Notes"),
                                tr("Files that were skipped, or read in part"));
        notes->setObjectName("results-notes");
        notes->setReadOnly(true);
        notes->setFixedHeight(fontMetrics().lineSpacing() * 2 + 12);
        layout->addWidget(notes);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);
    connect(buttons->addButton(tr("Export CSV…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
        const QString path = askToSave(this, tr("Export the results"), "results", "csv");
        if (!path.isEmpty())
            bench_.outputs.start(tr("Exporting"), path, [path, all = results_](const Job&) {
                return writeResults(path, all.lesson, all.students);
            });
    });
    head->addWidget(buttons);
}

QWidget* ResultsPanel::makeTable() {
    QStringList headings{tr("Right"), tr("Hints"), tr("Show me")};
    const auto totals = static_cast<int>(headings.size());
    for (int at = 0; at < std::ssize(results_.lesson.pages); ++at) {
        const LessonPage& page = results_.lesson.pages[at];
        if (page.task)
            headings << tr("Page %1\n%2")
                            .arg(numeral(at + 1), fontMetrics().elidedText(toQString(page.title), Qt::ElideRight, 170));
    }
    auto* table =
        described(new QTableWidget(static_cast<int>(results_.students.size()), static_cast<int>(headings.size())),
                  tr("Results"), {});
    table->setObjectName("results");
    table->setFocusPolicy(Qt::StrongFocus);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalHeaderLabels(headings);
    for (int row = 0; row < table->rowCount(); ++row) {
        const StudentResult& student = results_.students[row];
        table->setVerticalHeaderItem(row, new QTableWidgetItem(fontMetrics().elidedText(
                                              toQString(student.name).simplified(), Qt::ElideRight, 200)));
        table->verticalHeaderItem(row)->setToolTip("<p>" + toQString(student.file).toHtmlEscaped() + "</p>");
        int column = 0;
        for (const QString& total :
             {tr("%1 of %2").arg(student.count(Outcome::Right)).arg(student.tasks.size()),
              numeral(student.count(&PageTry::usedHint)), numeral(student.count(&PageTry::usedShowMe))}) {
            table->setItem(row, column, new QTableWidgetItem(total));
            table->item(row, column++)->setTextAlignment(Qt::AlignCenter);
        }
        for (const TaskResult& task : student.tasks)
            table->setItem(row, column++, itemFor(task));
    }
    table->horizontalHeader()->setMinimumSectionSize(fontMetrics().height() * 5);
    table->resizeColumnsToContents();
    table->resizeRowsToContents();
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(table, signal, this, [this, totals](int row, int column) {
            if (column >= totals) showWork(results_.students[row], results_.students[row].tasks[column - totals]);
        });
    return table;
}

void ResultsPanel::showWork(const StudentResult& student, const TaskResult& task) {
    const LessonPage& page = results_.lesson.pages[task.page];
    Document work = questionDocument(page, task.attempt);
    setting::kByWork.clear(work.view.settings);
    setting::kCaptions.clear(work.view.settings);
    const std::string words = toQString(answerInWords(*page.task, task.attempt)).toStdString();
    work.subject.title = tr("%1, page %2: %3")
                             .arg(toQString(student.name), numeral(task.page + 1), toQString(wordsFor(task)))
                             .toStdString();
    work.subject.note =
        QStringList{toQString(page.text), words.empty() ? QString() : tr("Their answer: %1").arg(sentence(words)),
                    toQString(task.assessment.why)}
            .filter(QRegularExpression("."))
            .join("\n\n")
            .trimmed()
            .toStdString();
    if (task.outcome != Outcome::Right) setting::kFlagged.set(work.view.settings, task.assessment.marks);
    bench_.workspace.open(std::move(work));
}

} // namespace dominoscope::app
