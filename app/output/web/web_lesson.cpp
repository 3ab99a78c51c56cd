#include "app/output/web/web_lesson.h"

#include "app/language/phrases.h"
#include "app/output/web/web_board.h"
#include "app/output/web/web_offer.h"
#include "app/output/web/web_task.h"
#include "app/paint/prose.h"
#include "app/scenes/catalog.h"
#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/questions/means.h"
#include "core/questions/solving.h"
#include "core/teaching/page_views.h"

namespace dominoscope::app {

namespace {

/// For the pictures of all steps together, so that a lesson can be sent by mail.
constexpr qsizetype kLessonBytes = 1'200'000;

/// The tool of a story that is nothing but its board and that tool.
TaskTool toolOfStory(const Document& document) {
    const std::string story = setting::kStory.in(document.view.settings);
    if (!fitsOnWeb(document.subject)) return TaskTool::None;
    if (document.subject.is<ColoringBoard>()) return story == story::kHand ? TaskTool::PaintHalves : TaskTool::None;
    if (story == story::kFlips) return TaskTool::Flip;
    const bool hasFreeCells = restOf(document.subject).board.count(Square::Free) > 0;
    return story == story::kTry && hasFreeCells ? TaskTool::Lay : TaskTool::None;
}

class WebPageMaker {
public:
    WebPageMaker(const Lesson& lesson, FigureSpec spec, PictureStore& store)
        : lesson_(lesson), spec_(std::move(spec)), store_(store) {
        spec_.legend = true;
    }

    Result<WebPage> make(const LessonPage& page, qsizetype bytesPerReel, const Job& job) {
        const Rules rules = rulesOnWeb(lesson_, page);
        WebPage made{{{"id", toQString(page.id)},
                      {"title", htmlOf(toQString(page.title))},
                      {"text", htmlOf(toQString(page.text))},
                      {"hint", rules.offersHint ? htmlOf(toQString(page.hint)) : QString()}}};
        // Homework is solved too, so that no task goes out that cannot be done.
        std::optional<SolvedTask> solved;
        if (page.task) {
            Result<SolvedTask> found = solve(*page.task, page.document.subject, job.silent());
            if (!found) return failureOf(found);
            solved = std::move(*found);
            QJsonObject task = taskFields(lesson_, page);
            if (webOfferOf(lesson_, page) == WebOffer::CheckedAtOnce)
                task["key"] = keyFields(*solved, !page.asksWhy, job.silent());
            if (rules.offersShowMe) task["shown"] = shownFields(page, *solved, job);
            made.fields["task"] = task;
        }
        addQuestion(made, page, bytesPerReel, job.part(0, 0.5));
        if (page.reason && rules.offersReason)
            made.fields["reason"] = reasonFields(page, solved, bytesPerReel, job.part(0.5, 1));
        return made;
    }

private:
    static std::unique_ptr<Scene> sceneOf(const Document& document, const Job& job) {
        return buildScene(document, job.silent()).value();
    }

    /// Nothing if the story flips, and the board has no tiling.
    std::optional<QJsonObject> workbench(Document document, BoardUse use, const Job& job) {
        if (use.tool == TaskTool::Flip) {
            const Result<ShownTiling> shown = shownTiling(document, job.silent());
            if (!shown) return {};
            if (!use.answers) document.subject.drawing()->board = shown->tiling;
        }
        return workbenchOf(std::move(document), use, spec_, store_, job);
    }

    void addQuestion(WebPage& made, const LessonPage& page, qsizetype bytes, const Job& job) {
        const Subject& start = page.document.subject;
        const Document shown = questionDocument(page, {start});
        const bool answers =
            page.task && meansOf(*page.task).isOnBoard() && webOfferOf(lesson_, page) != WebOffer::NotOffered;
        const BoardUse use{answers ? toolFor(*page.task) : toolOfStory(shown), answers,
                           rulesOnWeb(lesson_, page).offersPatterns};
        const std::unique_ptr<Scene> scene = sceneOf(shown, job);
        if (const auto board = use.tool != TaskTool::None ? workbench(shown, use, job) : std::nullopt) {
            made.fields["reel"] = *board;
            PictureStore own;
            made.picture = own.addressOf(stillOf(*scene, shown, spec_, own).picture);
            return;
        }
        Reel reel =
            page.task ? stillOf(*scene, shown, spec_, store_) : reelOf(*scene, shown, spec_, bytes, store_, job);
        if (page.task) addSpots(reel, *scene, shown, *spec_.theme);
        made.fields["reel"] = reel.fields;
        made.picture = store_.addressOf(reel.picture);
        if (!fitsOnWeb(start)) return;
        const TaskTool tool = start.is<ColoringBoard>() ? TaskTool::PaintHalves : TaskTool::Lay;
        if (tool == TaskTool::PaintHalves || restOf(start).board.count(Square::Free) > 0)
            made.fields["scratch"] = workbenchOf(shown, {tool}, spec_, store_, job);
    }

    static QString answerMarkup(const SolvedTask& solved) {
        const Phrase words = answerInWords(solved.task, solved.solution.right);
        return words.empty() ? QString() : tr("Answer: %1").toHtmlEscaped().arg(htmlOf(toQString(words)));
    }

    QJsonObject shownFields(const LessonPage& page, const SolvedTask& solved, const Job& job) {
        const Attempt& right = solved.solution.right;
        const QString why = htmlOf(toQString(judge(solved, right, job.silent()).why));
        if (!meansOf(solved.task).isOnBoard())
            return {{"text", answerMarkup(solved) + (toolFor(solved.task) == TaskTool::Choice ? "<br>" + why : "")}};
        const Document document = questionDocument(page, right);
        return {{"text", htmlOf(tr("Here is one answer.")) + "<br>" + why},
                {"reel", stillOf(*sceneOf(document, job), document, spec_, store_).fields}};
    }

    QJsonObject reasonFields(const LessonPage& page, const std::optional<SolvedTask>& solved, qsizetype bytes,
                             const Job& job) {
        const Document document = reasonDocument(page, solved ? &solved->solution.right : nullptr);
        // These stories ask for a click.
        const TaskTool tool = toolOfStory(document);
        const bool isByHand =
            tool == TaskTool::Flip || (tool == TaskTool::Lay && setting::kAsked.in(document.view.settings).empty());
        std::optional<QJsonObject> reel = isByHand ? workbench(document, {tool}, job) : std::nullopt;
        if (!reel) reel = reelOf(*sceneOf(document, job), document, spec_, bytes, store_, job).fields;
        return {{"answer", solved ? answerMarkup(*solved) : QString()},
                {"text", htmlOf(toQString(page.reason->text))},
                {"plays", page.reason->plays},
                {"onAnswer", page.reason->onStudentsBoard && page.task},
                {"reel", *reel}};
    }

    const Lesson& lesson_;
    FigureSpec spec_;
    PictureStore& store_;
};

} // namespace

Result<std::vector<WebPage>> webPagesOf(const Lesson& lesson, const FigureSpec& spec, PictureStore& store,
                                        const Job& job) {
    const std::vector<std::string> questions = questionsOf(lesson);
    const auto count = static_cast<double>(lesson.pages.size());
    const auto reelsOf = [&](const LessonPage& page) {
        return (page.task ? 0 : 1) + (page.reason && rulesOnWeb(lesson, page).offersReason ? 1 : 0);
    };
    qsizetype reelsLeft = 1;
    for (const LessonPage& page : lesson.pages)
        reelsLeft += reelsOf(page);
    WebPageMaker maker(lesson, spec, store);
    std::vector<WebPage> pages;
    for (const LessonPage& page : lesson.pages) {
        const auto done = static_cast<double>(pages.size());
        Result<WebPage> made =
            maker.make(page, (kLessonBytes - store.bytes()) / reelsLeft, job.part(done / count, (done + 1) / count));
        if (!made)
            return refuse(tr("the task of page %1 cannot be done: %2")
                              .arg(numeral(std::ssize(pages) + 1), toQString(made.error().why()))
                              .toStdString());
        reelsLeft -= reelsOf(page);
        made->fields.insert("question", toQString(questions[pages.size()]));
        pages.push_back(std::move(*made));
    }
    return pages;
}

} // namespace dominoscope::app
