#include "app/output/web/web_offer.h"

#include "core/questions/answer_key.h"

namespace dominoscope::app {

WebOffer webOfferOf(const Lesson& lesson, const LessonPage& page) {
    if (!page.task) return WebOffer::NoTask;
    const Subject& start = page.document.subject;
    if (!checkSuits(*page.task, start) ||
        (toolFor(*page.task) == TaskTool::PlaceBlocks && start.as<Castle>()->colors > kMostColorsBuiltOnWeb))
        return WebOffer::NotOffered;
    return rulesOn(lesson, page).isHomework || keyRuleFor(*page.task, start) == KeyRule::None ? WebOffer::KeptForTeacher
                                                                                              : WebOffer::CheckedAtOnce;
}

} // namespace dominoscope::app
