#include "app/output/web/web_lesson.h"

#include "app/language/phrases.h"
#include "app/output/web/web_reel.h"
#include "app/output/web/web_sprites.h"
#include "app/scenes/catalog.h"
#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/questions/means.h"
#include "core/questions/solving.h"
#include "core/teaching/hand_in.h"
#include "core/teaching/page_views.h"

#include <QJsonDocument>

namespace dominoscope::app {

namespace {

/// For the pictures of all steps together, so that a lesson can be sent by mail.
constexpr qsizetype kLessonBytes = 1'700'000;

/// The script's name for what a click on the board does. Empty if it does nothing.
QString webToolOf(const LessonPage& page) {
    static const QHash<QString, QString> kScriptsNames{
        {"brush", "block"}, {"paint", "paint"}, {"mark", "mark"}, {"color", "colors"}};
    const Subject& subject = page.document.subject;
    const QString tool = subject.board().area() <= kMaxTaskCells ? toolOn(page) : "";
    if (tool == "lay") return hasTray(subject) ? "pieces" : "dominoes";
    return kScriptsNames.value(tool);
}

class WebPageMaker {
public:
    WebPageMaker(const FigureSpec& spec, PictureStore& store) : spec_(spec), store_(store) { spec_.legend = true; }

    Result<QJsonObject> make(const LessonPage& page, qsizetype bytesPerReel, const Job& job) {
        QJsonObject fields{
            {"title", toQString(page.title)}, {"text", toQString(page.text)}, {"hint", toQString(page.hint)}};
        const Subject& start = page.document.subject;
        const QString tool = webToolOf(page);
        Document shown = questionDocument(page, {start});
        // The counts beside that story's board would not follow the student's brush.
        if (tool == "colors") setting::kStory.set(shown.view.settings, story::kTry);
        if (page.task || !tool.isEmpty()) shown.view.camera = start.drawing() != nullptr ? Camera() : shown.view.camera;
        const QJsonObject reel =
            page.task || !tool.isEmpty() ? still(shown, job) : steps(shown, bytesPerReel, job.part(0, 0.5));
        fields["reel"] = reel;
        if (!tool.isEmpty() && reel.contains("grid")) fields["board"] = boardFields(start, tool);

        std::optional<Attempt> right;
        if (page.task) {
            const Result<SolvedTask> solved = solve(*page.task, start, job.silent());
            if (!solved) return failureOf(solved);
            fields["task"] = taskFields(page, *solved, job);
            right = solved->solution.right;
        }
        if (page.reason)
            fields["reason"] = QJsonObject{
                {"text", toQString(page.reason->text)},
                {"plays", page.reason->plays},
                {"onAnswer", page.reason->onStudentsBoard && page.task},
                {"reel", steps(reasonDocument(page, right ? &*right : nullptr), bytesPerReel, job.part(0.5, 1))}};
        return fields;
    }

private:
    QJsonObject still(const Document& document, const Job& job) {
        return stillOf(*buildScene(document, job.silent()).value(), document, spec_, store_);
    }
    QJsonObject steps(const Document& document, qsizetype bytes, const Job& job) {
        return reelOf(*buildScene(document, job.silent()).value(), document, spec_, bytes, store_, job);
    }

    QJsonObject boardFields(const Subject& start, const QString& tool) {
        return {
            {"tool", tool},
            {"start", QJsonDocument::fromJson(QByteArray::fromStdString(writeDocument({bareWork(start)}))).object()},
            {"pieces", tool == "pieces" ? piecesOf(trayOf(start), *spec_.theme, store_) : QJsonArray()}};
    }

    QJsonObject taskFields(const LessonPage& page, const SolvedTask& solved, const Job& job) {
        const Attempt& right = solved.solution.right;
        QJsonArray choices;
        for (const Phrase& text : choicesOf(solved.task)) {
            const Assessment reply = judge(solved, {solved.start, {}, {}, static_cast<int>(choices.size())});
            choices << QJsonObject{
                {"text", toQString(text)}, {"right", reply.grade == Grade::Right}, {"reply", toQString(reply.why)}};
        }
        QJsonObject fields{{"choices", choices},
                           {"number", toQString(right.number)},
                           {"covers", kindOf(solved.task)->name == "tile"},
                           {"why", toQString(judge(solved, right, job.silent()).why)}};
        if (meansOf(solved.task).isOnBoard()) fields["answer"] = still(questionDocument(page, right), job);
        return fields;
    }

    FigureSpec spec_;
    PictureStore& store_;
};

} // namespace

Result<QJsonArray> webPagesOf(const Lesson& lesson, const FigureSpec& spec, PictureStore& store, const Job& job) {
    const std::vector<std::string> questions = questionsOf(lesson);
    const auto count = static_cast<double>(lesson.pages.size());
    qsizetype reelsLeft = 1;
    for (const LessonPage& page : lesson.pages)
        reelsLeft += (page.task ? 0 : 1) + (page.reason ? 1 : 0);
    WebPageMaker maker(spec, store);
    QJsonArray pages;
    for (const LessonPage& page : lesson.pages) {
        const auto done = static_cast<double>(pages.size());
        Result<QJsonObject> fields =
            maker.make(page, (kLessonBytes - store.bytes()) / reelsLeft, job.part(done / count, (done + 1) / count));
        if (!fields)
            return refuse(tr("the task of page %1 cannot be done: %2")
                              .arg(numeral(pages.size() + 1), toQString(fields.error().why()))
                              .toStdString());
        reelsLeft -= (page.task ? 0 : 1) + (page.reason ? 1 : 0);
        fields->insert("question", toQString(questions[pages.size()]));
        fields->insert("id", toQString(page.id));
        pages << *fields;
    }
    return pages;
}

} // namespace dominoscope::app
