#include "app/ui/answer/answer_lists.h"

#include "app/ui/widgets/look.h"
#include "core/document/edits.h"
#include "core/document/source.h"

#include <QFontDatabase>
#include <QHBoxLayout>
#include <set>

namespace dominoscope::app {

AnswerLists::AnswerLists(ActiveDocument& document, Canvas& canvas)
    : document_(document), canvas_(canvas), cases_(new RowList(tr("Cases"), tr("Each case with its verdict"))),
      faults_(new RowList(tr("Faults"), tr("Click a fault to go to it"), 2)),
      text_(new RowList(tr("Answer"), tr("The answer's text; click the picture to find a line"))) {
    cases_->setObjectName("cases");
    faults_->setObjectName("faults");
    text_->setObjectName("text");
    QFont fixed("DejaVu Sans Mono", font().pointSize());
    fixed.setStyleHint(QFont::Monospace);
    text_->setFont(fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    const auto addColumn = [&](RowList* list, int stretch) {
        auto* column = new QWidget;
        auto* stack = new QVBoxLayout(column);
        stack->setContentsMargins(0, 0, 0, 0);
        stack->setSpacing(3);
        stack->addWidget(heading(list->accessibleName()));
        stack->addWidget(list);
        layout->addWidget(column, stretch);
        return column;
    };
    casesColumn_ = addColumn(cases_, 3);
    addColumn(faults_, 8);
    addColumn(text_, 5);
    connect(&document_, &ActiveDocument::sceneChanged, this, &AnswerLists::refresh);
    connect(cases_, &RowList::picked, this, &AnswerLists::pickCase);
    connect(faults_, &RowList::picked, this, &AnswerLists::pickFault);
    connect(&canvas_, &Canvas::pickedLine, this, [this](int line) { text_->mark(line - 1); });
    refresh();
}

void AnswerLists::refresh() {
    const std::shared_ptr<const Scene> scene = document_.scene();

    const int shown =
        std::min(document_.subject().judgeCase().number, static_cast<int>(scene->inspection.cases.size())) - 1;
    casesColumn_->setVisible(scene->inspection.cases.size() > 1);
    cases_->setRows(static_cast<int>(scene->inspection.cases.size()), [scene](int row) {
        const bool faulty = scene->inspection.cases[row].faults > 0;
        return RowList::Row{(faulty ? "✕ " : "✓ ") + tr("Case %1").arg(row + 1), faulty};
    });
    cases_->mark(shown);
    faults_->setRows(static_cast<int>(scene->inspection.findings.size()), [scene](int row) {
        const Finding& finding = scene->inspection.findings[row];
        return RowList::Row{finding.line > 0 ? tr("Line %1: %2").arg(finding.line).arg(finding.cause) : finding.cause};
    });
    faults_->mark(setting::kFault.in(document_.view().settings) - 1);
    showText();
    if (shown >= 0)
        text_->mark((scene->inspection.findings.empty() ? scene->inspection.cases[shown].firstLine
                                                        : scene->inspection.findings.front().line) -
                    1);
}

void AnswerLists::showText() {
    const SharedText answer =
        document_.subject().is<JudgedAnswer>() ? document_.subject().as<JudgedAnswer>()->text : SharedText();
    auto starts = std::make_shared<std::vector<std::uint32_t>>();
    for (std::size_t start = 0; start < answer.view().size();
         start = std::min(answer.view().find('\n', start), answer.view().size()) + 1)
        starts->push_back(start);
    std::set<int> faulty;
    for (const Finding& finding : document_.scene()->inspection.findings)
        faulty.insert(faulty.end(), finding.line);
    text_->setRows(static_cast<int>(starts->size()), [answer, starts, faulty = std::move(faulty)](int row) {
        constexpr std::size_t kLongestShown = 300;
        const std::string_view rest = answer.view().substr((*starts)[row], kLongestShown);
        const bool wrong = faulty.contains(row + 1);
        return RowList::Row{QString::number(row + 1).rightJustified(QString::number(starts->size()).size()) +
                                (wrong ? " ✕ " : "   ") + toQString(rest.substr(0, rest.find('\n'))),
                            wrong};
    });
}

void AnswerLists::pickCase(int index) {
    if (!document_.subject().is<JudgedAnswer>() || index + 1 == document_.subject().judgeCase().number ||
        index >= document_.subject().judgeCase().count)
        return;
    document_.browse(
        [index](Document document, const Job&) {
            document.view.step = kLastStep;
            return otherCase(document.subject, index + 1).map([&](Subject other) {
                return withSubject(std::move(document), std::move(other), ResetBy::NewCase);
            });
        },
        {tr("Case"), "case"});
}

void AnswerLists::pickFault(int index) {
    if (document_.isStale()) return;
    const Finding finding = document_.scene()->inspection.findings[index];
    Settings settings = finding.settings;
    setting::kFault.set(settings, index + 1);
    document_.setSettings(settings);
    document_.setStep(kLastStep);
    if (finding.place) canvas_.aimAt(*finding.place);
    text_->mark(finding.line - 1);
}

} // namespace dominoscope::app
