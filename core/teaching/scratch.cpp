#include "core/teaching/scratch.h"

#include "core/document/story_names.h"
#include "core/teaching/page_views.h"

namespace dominoscope {

std::vector<const char*> toolsOn(const LessonPage& page) {
    const char* own = toolOn(page);
    std::vector tools{own != nullptr ? own : "pointer"};
    const Subject& start = page.document.subject;
    if (start.board().count(Square::Free) == 0) return tools;
    if (isToBeTiled(start) && std::string_view(tools.front()) != "lay") tools.push_back("lay");
    if (std::string_view(tools.front()) != "color") tools.push_back("color");
    return tools;
}

Document workDocument(const LessonPage& page, Attempt attempt, bool isScratching) {
    const Subject& start = page.document.subject;
    Drawing* drawing = attempt.subject.drawing();
    if (drawing == nullptr || toolsOn(page).size() == 1) return questionDocument(page, attempt);
    const bool tellsStory = toolOn(page) == nullptr;
    const bool showsColors = setting::kStory.in(page.document.view.settings) == story::kColors;
    if (tellsStory && !isScratching) {
        Attempt told{start};
        told.subject.drawing()->flips = drawing->flips;
        return questionDocument(page, told);
    }
    if (showsColors) return questionDocument(page, attempt);
    // Colors that the page's story does not draw may be the teacher's proof.
    if (drawing->colors == start.drawing()->colors) drawing->colors.clear();
    Document document = questionDocument(page, attempt);
    if (tellsStory)
        document.view = {0,
                         {setting::kStory.is(story::kTry), setting::kCaptions.is(false), setting::kByWork.is(true),
                          setting::kChessboard.is(false)}};
    setting::kScratch.set(document.view.settings, true);
    return document;
}

Document handedInDocument(const LessonPage& page, const Attempt& attempt) {
    return workDocument(page, attempt, attempt.subject != page.document.subject);
}

} // namespace dominoscope
