#include "app/output/worksheets/exercise.h"

#include "app/language/phrases.h"
#include "app/scenes/catalog.h"
#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/questions/means.h"
#include "core/questions/solving.h"
#include "core/teaching/page_views.h"

namespace dominoscope::app {

namespace {

/// With no chessboard unless the page asks for it or speaks of it.
Document withChessboardFor(const Task& task, Document document) {
    if (const TaskKind& kind = *kindOf(task); kind.needs != TaskKind::Needs::OwnChoices)
        document.view.settings.insert(setting::kChessboard.is(kind.speaksOfColors));
    return document;
}

/// Without what only a window has a use for.
Document onPaper(const LessonPage& page) {
    Document document = withChessboardFor(*page.task, page.document);
    Settings& settings = document.view.settings;
    setting::kByWork.set(settings, true);
    const bool paints = setting::kStory.in(settings) == story::kHand;
    if (const auto* painted = page.document.subject.as<ColoringBoard>(); paints && painted != nullptr)
        document.subject.content = FreeBoard{*painted};
    if (paints || setting::kStory.in(settings) == story::kColors) setting::kStory.set(settings, story::kTry);
    return document;
}

int gridsToCount(const Task& task, const std::string& answer) {
    constexpr int kMostDrawn = 40;
    constexpr int kStep = 6;
    if (task.goal != "tilings" || answer.empty() || answer.size() > 2 || std::stoi(answer) > kMostDrawn) return 0;
    return (std::stoi(answer) / kStep + 1) * kStep;
}

QString letterOf(int choice) {
    return QString("(%1)").arg(QChar('a' + choice % 26));
}

QString textWithChoices(const LessonPage& page) {
    QStringList parts{toQString(page.text)};
    for (int at = 0; at < std::ssize(page.task->choices); ++at)
        parts << letterOf(at) + "\u00a0" + toQString(page.task->choices[at].text);
    return parts.join('\n').trimmed();
}

} // namespace

Result<Exercise> exerciseOf(const LessonPage& page, const Job& job) {
    const QString reason = page.reason ? toQString(page.reason->text) : QString();
    if (!page.task) {
        Document solution = reasonDocument(page);
        if (page.reason) solution.view.step = kLastStep;
        return Exercise{toQString(page.title),
                        toQString(page.text),
                        questionDocument(page, {page.document.subject}),
                        false,
                        false,
                        reason,
                        solution};
    }
    return solve(*page.task, page.document.subject, job).map([&](const SolvedTask& solved) {
        const Attempt& right = solved.solution.right;
        const QString words = (page.task->choices.empty() ? "" : letterOf(right.choice) + " ") +
                              toQString(answerInWords(*page.task, right));
        // The judge's "Yes, it is 3" would only repeat a number.
        const QStringList answer{words.isEmpty() ? QString() : tr("Answer: %1").arg(sentence(words.toStdString())),
                                 right.number.empty() ? toQString(judge(solved, right, job).why) : QString(), reason};
        Document key = keyDocument(page, right);
        if (words.isEmpty()) key = withChessboardFor(*page.task, std::move(key));
        return Exercise{toQString(page.title),
                        textWithChoices(page),
                        onPaper(page),
                        !words.isEmpty(),
                        true,
                        answer.join(' ').trimmed(),
                        key,
                        gridsToCount(*page.task, right.number),
                        page.asksWhy,
                        toolFor(*page.task) == TaskTool::PlaceBlocks};
    });
}

int gridsToCount(const Puzzle& puzzle) {
    if (puzzle.kind != PuzzleKind::CountTheTilings) return 0;
    return gridsToCount(puzzle.task, solve(puzzle.task, puzzle.subject).value().solution.right.number);
}

Exercise exerciseOf(const Puzzle& puzzle) {
    const LessonPage page = pageOf(puzzle);
    Exercise exercise{QString("%1 (%2)").arg(labelOf(puzzle.kind), labelOf(puzzle.level).toLower()),
                      toQString(page.text), onPaper(page), !meansOf(puzzle.task).isOnBoard()};
    exercise.solution = reasonDocument(page);
    exercise.gridsForCount = gridsToCount(puzzle);
    const std::unique_ptr<Scene> scene = buildScene(exercise.solution).value();
    exercise.answer = scene->caption(scene->frameOf(exercise.solution.view, grayTheme()));
    if (!exercise.asksForWords)
        exercise.answer = scene->card.headline + ". " + scene->card.lines.value(0);
    else if (puzzle.kind == PuzzleKind::CanItBeTiled &&
             questionOf(puzzle.task)->answer(puzzle.subject, kTaskBudget, {})->value == "yes")
        exercise.answer = tr("Yes. Here is a tiling.");
    return exercise;
}

QString labelOf(PuzzleKind kind) {
    return toQString(questionOf(kind));
}

QString labelOf(PuzzleLevel level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<int>(level)];
}

LessonPage pageOf(const Subject& subject) {
    return pageAskingAbout(subject, [](const Phrase& question) { return toQString(question).toStdString(); });
}

LessonPage pageOf(const Puzzle& puzzle) {
    Subject subject = puzzle.subject;
    subject.title = labelOf(puzzle.kind).toStdString();
    subject.note = toQString(rulesOf(puzzle.kind)).toStdString();
    LessonPage page = withTask({subject.title, subject.note, {subject}}, puzzle.task);
    page.reason->text = tr("The board shows the proof. The player below steps through it.").toStdString();
    page.reason->plays = false;
    setting::kAlways.set(page.reason->settings, false);
    return page;
}

} // namespace dominoscope::app
