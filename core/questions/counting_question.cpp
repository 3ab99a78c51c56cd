#include "core/document/story_names.h"
#include "core/questions/coach.h"
#include "core/questions/number_task.h"
#include "core/questions/question.h"

namespace dominoscope {

namespace {

Result<Reply> answerInHowManyWays(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    return countOfRest(subject, budget, job).map([](const std::string& digits) {
        return Reply{digits, say("The number of tilings is %1.", {verbatim(digits)})};
    });
}

Result<std::string> countForTask(const Subject& start, const Job& job) {
    Result<std::string> count = countOfRest(start, kTaskBudget, job);
    if (!count) return refuseAsTooLarge(say("counting these tilings takes more work than a page may take"));
    return count;
}

} // namespace

const Question& countingQuestion() {
    static const Question kQuestion{
        .name = "ways",
        .asked = say("In how many ways?"),
        .suits = isToBeTiled,
        .story = story::kGallery,
        .tryStory = story::kTry,
        .answer = answerInHowManyWays,
        .tasks = {numberTask("tilings", say("Count the tilings"), say("the number of tilings"),
                             TaskKind::Needs::AnyPieces, countForTask)
                      .since(1)},
        .answersAtOnce = true};
    return kQuestion;
}

} // namespace dominoscope
