#include "app/ui/answer/answer_session.h"

#include "app/input/reading.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"
#include "core/document/constructions.h"
#include "core/problems/answer_reader.h"
#include "core/problems/catalog/catalog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QPushButton>

namespace dominoscope::app {

namespace {

std::string_view problemOf(const Subject& subject) {
    return subject.is<JudgedAnswer>() ? subject.as<JudgedAnswer>()->problem : subject.kind();
}

} // namespace

AnswerSession::AnswerSession(const Workbench& bench) : bench_(bench), watcher_(bench) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    inputLabel_ = addRow(*grid, tr("Input"), &AnswerSession::takeInput);
    auto* forget = described(new QPushButton(tr("Forget")), tr("Forget"), tr("Judge the answer without an input"));
    forget->setMinimumWidth(50);
    connect(forget, &QPushButton::clicked, this, [this] {
        if (const Part answer = answerAtHand(); !answer.text.empty()) inspect({}, answer);
    });
    grid->addWidget(forget, grid->rowCount() - 1, 2);
    answerLabel_ = addRow(*grid, tr("Answer"), &AnswerSession::takeAnswer);

    auto* box = described(new Wrapping<QCheckBox>(tr("Reload when the file changes")), tr("Watch the file"),
                          tr("Edit, run, look: the view follows your program's output"));
    grid->addWidget(box, grid->rowCount(), 0, 1, 3);
    QAction* watching =
        bench_.addRemembered(nullptr, {"watch", tr("&Watch the answer's file")}, true, [this, box](bool on) {
            box->setChecked(on);
            watcher_.setOn(on);
        });
    connect(box, &QCheckBox::toggled, watching, &QAction::setChecked);
    connect(&bench_.workspace, &Workspace::listChanged, this, &AnswerSession::refresh);
    bench_.jobs.watch(&reading_);
    refresh();
}

QLabel* AnswerSession::addRow(QGridLayout& grid, const QString& title, void (AnswerSession::*receive)(const Import&)) {
    const int line = grid.rowCount();
    QLabel* label = softLabel();
    grid.addWidget(heading(title), line, 0);
    grid.addWidget(label, line, 1, 1, 2);
    const auto read = [this, receive](const Importer& importer) {
        reading_.start(
            tr("Reading"), [importer](const Job&) { return Result<Import>(importer({})); },
            [this, receive](const Result<Import>& imported) {
                if (imported && !imported->text.empty()) return (this->*receive)(*imported);
                bench_.banner.complain(imported && !imported->source
                                           ? messageOf(imported->source.error(), imported->name)
                                           : tr("There is no text in it."));
            });
    };
    const bool isInput = receive == &AnswerSession::takeInput;
    int column = 0;
    const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& action) {
        auto* button = described(new QPushButton(text), tip, tip);
        button->setMinimumWidth(50);
        connect(button, &QPushButton::clicked, this, action);
        grid.addWidget(button, line + 1, column++);
    };
    addButton(tr("Open…"), isInput ? tr("Open the input") : tr("Open the answer"), [this, read, title] {
        if (const QString path = askToOpen(this, title); !path.isEmpty()) read(fileImporter(path));
    });
    addButton(tr("Paste"), isInput ? tr("Paste the input") : tr("Paste the answer"), [this, read] {
        const std::vector<Importer> importers = importersOf(QApplication::clipboard()->mimeData());
        if (importers.empty())
            bench_.banner.complain(tr("The clipboard holds no text."));
        else
            read(importers.front());
    });
    return label;
}

bool AnswerSession::isInspecting() const {
    return bench_.document.subject().is<JudgedAnswer>() || bench_.workspace.active().origin().awaitsAnswer;
}

void AnswerSession::refresh() {
    setVisible(isInspecting());
    const Origin& origin = bench_.workspace.active().origin();
    const auto* judged = bench_.document.subject().as<JudgedAnswer>();
    const auto nameOf = [&](const Origin::Part& part, bool exists) {
        if (!exists) return tr("none");
        if (!part.name.isEmpty()) return part.name;
        return origin.kind == Origin::Kind::Example ? tr("the example's") : tr("in the document");
    };
    inputLabel_->setText(nameOf(origin.input, judged == nullptr || !judged->judgeCase.input.empty()));
    answerLabel_->setText(nameOf(origin.answer, judged != nullptr));
}

AnswerSession::Part AnswerSession::partOf(const Import& imported) {
    return {imported.text,
            {imported.path.isEmpty() ? imported.name : QFileInfo(imported.path).fileName(), imported.path},
            imported.encodingWarning};
}

AnswerSession::Part AnswerSession::inputOf(const OpenDocument& document) {
    const Subject& subject = document.subject();
    const SharedText& input = subject.judgeCase().input;
    if (subject.is<JudgedAnswer>()) return {input, document.origin().input};
    return {input.empty() ? SharedText(inputFor(subject)) : input,
            document.origin().input.name.isEmpty() ? Origin::Part{document.name()} : document.origin().input};
}

AnswerSession::Part AnswerSession::answerAtHand() const {
    OpenDocument& active = bench_.workspace.active();
    const auto* judged = active.subject().as<JudgedAnswer>();
    return unjudged_.text.empty() && judged != nullptr && active.isUsers() ? Part{judged->text, active.origin().answer}
                                                                           : unjudged_;
}

void AnswerSession::awaitAnswer() {
    Origin origin = bench_.workspace.active().origin();
    origin.awaitsAnswer = true;
    bench_.workspace.active().setOrigin(std::move(origin));
    bench_.banner.tell(tr("That is the input. Now open, paste or drop the answer."));
}

void AnswerSession::takeInput(const Import& input) {
    const Part answer = answerAtHand();
    const Problem* answered = problemOfAnswer(answer.text.view());
    if (!answer.text.empty() && (answered == nullptr || input.inputOf == nullptr || answered == input.inputOf))
        return inspect(partOf(input), answer);
    const Result<Subject> subject =
        input.inputOf == nullptr
            ? refuse(tr("this is not a judge input of %1").arg(toQString(problemNames())).toStdString())
        : input.source && input.source->document.subject.kind() != input.inputOf->name()
            ? caseSubject(input.inputOf->name(), input.text, 1)
            : input.source.map([](const Source& source) { return source.document.subject; });
    if (!subject) return bench_.banner.complain(messageOf(subject.error(), input.name));
    const Origin::Part origin = partOf(input).origin;
    bench_.workspace.open({*subject},
                          {.kind = Origin::Kind::Read, .name = origin.name, .key = input.path, .input = origin});
    awaitAnswer();
}

void AnswerSession::takeAnswer(const Import& answer) {
    const auto suits = [&](const OpenDocument* document) {
        return !inputOf(*document).text.empty() &&
               (answer.answerOf == nullptr || problemOf(document->subject()) == answer.answerOf->name());
    };
    OpenDocument& active = bench_.workspace.active();
    const bool standsAlone = answer.source.has_value();
    if (suits(&active) && (active.origin().awaitsAnswer || !active.origin().input.name.isEmpty() ||
                           (active.isUsers() && isInspecting()) || (!standsAlone && !isInspecting())))
        return inspect(inputOf(active), partOf(answer));
    // One that needs an input takes the last that the user brought.
    const QList<OpenDocument*>& all = bench_.workspace.documents();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const OpenDocument* each) {
        return !standsAlone && !each->origin().input.name.isEmpty() && suits(each);
    });
    inspect(found != all.rend() ? inputOf(**found) : Part(), partOf(answer));
}

bool AnswerSession::take(const std::vector<Import>& imports) {
    if (imports.size() == 2 && !imports[0].text.empty() && !imports[1].text.empty()) {
        const int input =
            imports[1].inputOf != nullptr && (imports[0].inputOf == nullptr || imports[0].answerOf != nullptr) ? 1 : 0;
        if (imports[input].inputOf != nullptr) inspect(partOf(imports[input]), partOf(imports[1 - input]));
        return imports[input].inputOf != nullptr;
    }
    const Import& one = imports.front();
    if (imports.size() > 1 || one.isBuiltIn() || (one.source && one.source->saved)) return false;
    const std::string_view kind = one.source ? one.source->document.subject.kind() : "";
    if (one.inputOf != nullptr && kind == one.inputOf->name()) {
        if (!isInspecting() && unjudged_.text.empty()) return false;
        takeInput(one);
        return true;
    }
    if (one.answerOf == nullptr || (!isInspecting() && (one.answerOf->answersAreBoards() || kind == FreeBoard::kKind)))
        return false;
    takeAnswer(one);
    return true;
}

void AnswerSession::openFiles(const QString& input, const QString& answer, int caseNumber) {
    reading_.start(
        tr("Reading"),
        [input, answer](const Job&) -> Result<std::array<Part, 2>> {
            std::array<Part, 2> parts;
            for (const int at : {0, 1}) {
                const QFileInfo file(at == 0 ? input : answer);
                if (file.filePath().isEmpty()) continue;
                Result<std::string> text = at == 0 ? loadInput(input) : readBytes(answer, false);
                const std::optional<Error> miscoded = text ? encodingWarningOf(*text) : std::nullopt;
                if (at == 1) text = std::move(text).and_then(decodeText);
                if (!text) return placedIn(displayName(file.filePath()), text.error());
                // A program that printed nothing has still answered.
                parts[at] = {SharedText(at == 1 && text->empty() ? "\n" : std::move(*text)),
                             {file.fileName(), file.isFile() ? file.absoluteFilePath() : QString()},
                             miscoded};
            }
            return parts;
        },
        [this, caseNumber](const Result<std::array<Part, 2>>& parts) {
            if (parts)
                inspect((*parts)[0], (*parts)[1], caseNumber);
            else
                bench_.banner.complain(toQString(parts.error().why()));
        });
    reading_.finishWithin(std::chrono::milliseconds(100));
}

void AnswerSession::begin() {
    OpenDocument& active = bench_.workspace.active();
    if (isInspecting() && active.isUsers()) return;
    if (!active.origin().input.name.isEmpty()) return awaitAnswer();
    const QList<OpenDocument*>& all = bench_.workspace.documents();
    const auto own = std::find_if(all.rbegin(), all.rend(), [](OpenDocument* each) {
        return each->origin().awaitsAnswer || (each->subject().is<JudgedAnswer>() && each->isUsers());
    });
    if (own != all.rend()) return bench_.workspace.activate(**own);
    if (const Result<Source> example = loadSource(":/resources/examples/wrong-answer.dominoscope"))
        bench_.workspace.open(example->document);
}

void AnswerSession::inspect(const Part& input, const Part& answer, int caseNumber) {
    auto warnings = std::make_shared<std::vector<Error>>();
    if (answer.encodingWarning) warnings->push_back(*answer.encodingWarning);
    reading_.start(
        tr("Checking"),
        [input, answer, caseNumber, warnings](const Job& job) {
            return answerSubject(input.text, answer.text, caseNumber, job, warnings.get());
        },
        [this, input, answer, warnings](Result<Subject> subject) {
            unjudged_ = !subject && input.text.empty() ? answer : Part();
            if (!subject)
                return bench_.banner.complain(
                    messageOf(subject.error(), (input.text.empty() ? answer : input).origin.name));
            const auto keyOf = [](const Part& part) {
                return part.origin.path.isEmpty() ? QString::number(std::hash<std::string_view>()(part.text.view()))
                                                  : part.origin.path;
            };
            bench_.workspace.open({std::move(*subject), {kLastStep}},
                                  {.kind = Origin::Kind::Read,
                                   .name = answer.origin.path.isEmpty() ? tr("Pasted answer") : answer.origin.name,
                                   .key = keyOf(input) + "\n" + keyOf(answer),
                                   .input = input.origin,
                                   .answer = answer.origin});
            QStringList told;
            for (const Error& warning : *warnings)
                told << tr("Line %1: %2.").arg(numeral(warning.line), toQString(warning.why()));
            if (!told.isEmpty()) bench_.banner.tell(told.join(' '));
        });
    reading_.finishWithin(std::chrono::milliseconds(20));
}

} // namespace dominoscope::app
