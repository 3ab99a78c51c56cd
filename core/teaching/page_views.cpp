#include "core/teaching/page_views.h"

#include "core/document/document_json.h"
#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/problems/coloring/coloring.h"
#include "core/questions/means.h"

namespace dominoscope {

namespace {

/// Null for no task, and for one whose views the teacher chooses.
const Question* questionWithStoryOn(const LessonPage& page) {
    const Question* question = page.task ? questionOf(*page.task) : nullptr;
    return question != nullptr && question->story != nullptr ? question : nullptr;
}

Reason defaultReasonOn(const LessonPage& page) {
    const Question* question = questionWithStoryOn(page);
    if (question == nullptr) return {{}, page.document.view.settings};
    const TaskKind& kind = *kindOf(*page.task);
    Reason reason{{}, kind.reasonView, !question->answersAtOnce && kind.tool != TaskTool::Number, kind.makesTheBoard};
    reason.settings.insert(setting::kStory.is(question->story));
    return reason;
}

/// Without what only lasts while a page is on screen.
Settings lasting(Settings settings, const Settings& stored) {
    for (const std::string& name :
         {setting::kFlagged.name(), setting::kAsked.name(), setting::kCaptions.name(), setting::kByWork.name()}) {
        settings.erase(name);
        if (stored.contains(name)) settings[name] = stored.at(name);
    }
    return settings;
}

/// A reason keeps only what still lies on the board, once the question has changed that.
void fitToBoard(Reason& reason, const Board& before, const Board& after) {
    if (before.rows() != after.rows() || before.columns() != after.columns()) reason.colors.clear();
    std::erase_if(reason.annotations, [&](const Annotation& annotation) { return !liesOn(annotation, after); });
}

} // namespace

Document questionDocument(const LessonPage& page, const Attempt& attempt) {
    Document document{attempt.subject, page.document.view};
    if (Drawing* drawing = document.subject.drawing(); drawing != nullptr && !attempt.marked.empty())
        drawing->marks = attempt.marked;
    if (toolFor(page.task.value_or(Task{})) == TaskTool::PlaceBlocks)
        setting::kStory.set(document.view.settings, meansOf(*page.task).story);
    setting::kByWork.set(document.view.settings, true);
    // A caption would give a task away, and the page's own text says what to try.
    if (page.task || setting::kStory.in(document.view.settings) == story::kTry)
        setting::kCaptions.set(document.view.settings, false);
    return document;
}

Document reasonDocument(const LessonPage& page, const Attempt* right) {
    if (!page.reason) return questionDocument(page, {page.document.subject});
    const Reason& reason = *page.reason;
    const Question* question = questionWithStoryOn(page);
    Document document{reason.onStudentsBoard && right != nullptr ? right->subject : page.document.subject,
                      page.document.view};
    Settings& settings = document.view.settings;
    settings = reason.settings.empty() && question != nullptr ? defaultReasonOn(page).settings : reason.settings;
    setting::kByWork.set(settings, true);
    const bool opensOnAnswer =
        question != nullptr && question->answersAtOnce && setting::kStory.in(settings) == question->story;
    document.view.step = reason.plays || opensOnAnswer ? 0 : kLastStep;
    document.subject.annotations = reason.annotations;
    if (Drawing* drawing = document.subject.drawing(); drawing != nullptr && !reason.colors.empty())
        drawing->colors = reason.colors;
    return withHandworkFromSettings(std::move(document));
}

Document keyDocument(const LessonPage& page, const Attempt& right) {
    const Question* question = questionWithStoryOn(page);
    const TaskTool tool = toolFor(*page.task);
    // Blocked cells alone do not show the tiling that they leave, or why there is none.
    const bool hasMoreToShow = kindOf(*page.task)->keyShowsReason || tool == TaskTool::BlockCells;
    if (const Means& means = meansOf(*page.task); means.isOnBoard() && !hasMoreToShow) {
        Document key = questionDocument(page, right);
        if (tool == TaskTool::ColorCells) setting::kStory.set(key.view.settings, means.story);
        return key;
    }
    LessonPage told = page;
    told.reason = reasonOrDefault(page);
    if (kindOf(*page.task)->makesTheBoard && !told.reason->onStudentsBoard) told.reason = defaultReasonOn(page);
    told.reason->plays = false;
    Document key = reasonDocument(page.reason || question != nullptr ? told : page, &right);
    key.view.settings.insert(setting::kAlways.is(false));
    return key;
}

LessonPage withQuestionFrom(LessonPage page, Document edited) {
    edited.view.settings = lasting(std::move(edited.view.settings), page.document.view.settings);
    if (page.reason) fitToBoard(*page.reason, page.document.subject.board(), edited.subject.board());
    page.document = std::move(edited);
    return page;
}

LessonPage withReasonFrom(LessonPage page, Document edited) {
    Reason reason = reasonOrDefault(page);
    const Subject& asked = page.document.subject;
    reason.settings = lasting(settingsWithHandwork(edited), reason.settings);
    reason.annotations = std::exchange(edited.subject.annotations, asked.annotations);
    const Board& board = edited.subject.board();
    std::erase_if(edited.subject.annotations, [&](const Annotation& annotation) { return !liesOn(annotation, board); });
    if (Drawing* drawing = edited.subject.drawing()) {
        const bool keepsSize = board.rows() == asked.board().rows() && board.columns() == asked.board().columns();
        const Drawing own = keepsSize ? *asked.drawing() : Drawing();
        reason.colors = drawing->colors == own.colors ? pieces::Coloring() : colorsOf(edited.subject);
        drawing->colors = own.colors;
        drawing->marks = own.marks;
        drawing->flips = own.flips;
    }
    page.document.subject = std::move(edited.subject);
    page.document.view.seed = edited.view.seed;
    page.reason = std::move(reason);
    return page;
}

Reason reasonOrDefault(const LessonPage& page) {
    return page.reason ? *page.reason : defaultReasonOn(page);
}

LessonPage withTask(LessonPage page, const Task& task) {
    page.task = asStored(task, page.document.subject);
    const Question* question = questionWithStoryOn(page);
    if (question == nullptr) return page;
    Reason reason = defaultReasonOn(page);
    if (page.reason) {
        reason.text = std::move(page.reason->text);
        reason.annotations = std::move(page.reason->annotations);
    }
    page.reason = std::move(reason);

    const TaskKind& kind = *kindOf(task);
    const char* ownStory = meansOf(task).story;
    View& view = page.document.view;
    view.settings = kind.tryView;
    view.settings.insert({setting::kStory.is(ownStory != nullptr ? ownStory : question->tryStory),
                          setting::kChessboard.is(kind.speaksOfColors)});
    if (!page.document.subject.is<Castle>()) view.step = 0;
    return page;
}

LessonPage pageAskingAbout(const Subject& subject, std::string (*inWords)(const Phrase&)) {
    Task task{"tileable"};
    if (subject.is<ColoringBoard>()) task = {coloring::solve(subject.board()).oddLine ? "paintable" : "paint"};
    if (subject.is<Castle>()) task = {"number", "blocks"};
    const std::string question = inWords(kindOf(task)->label);
    LessonPage page = withTask({subject.title.empty() ? question : subject.title,
                                subject.title.empty() ? "" : question,
                                {subject, {kLastStep}}},
                               task);
    page.reason->annotations = subject.annotations;
    return page;
}

std::vector<const TaskKind*> tasksOffered(const Question& question, const Subject& subject) {
    std::vector<const TaskKind*> offered;
    for (const TaskKind& kind : question.tasks) {
        if (question.suits(subject) && checkPieces(kind.needs, subject)) offered.push_back(&kind);
    }
    return offered;
}

const char* toolOn(const LessonPage& page) {
    if (page.task && meansOf(*page.task).isOnBoard()) return meansOf(*page.task).tool;
    // A question about a board may be tried out with pieces, unless it is about those that fill it.
    const bool hasScratch = setting::kStory.in(page.document.view.settings) == story::kTry &&
                            page.document.subject.board().count(Square::Free) > 0;
    return hasScratch ? "lay" : nullptr;
}

} // namespace dominoscope
