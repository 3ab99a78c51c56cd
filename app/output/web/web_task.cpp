#include "app/output/web/web_task.h"

#include "app/language/phrases.h"
#include "app/output/web/web_cells.h"
#include "app/output/web/web_offer.h"
#include "app/paint/prose.h"
#include "core/pieces/faults.h"
#include "core/questions/answer_key.h"
#include "core/questions/question.h"
#include "core/questions/solving.h"

namespace dominoscope::app {

namespace {

const char* scriptsNameOf(KeyRule rule) {
    switch (rule) {
    case KeyRule::None: break;
    case KeyRule::Number: return "number";
    case KeyRule::Choice: return "choice";
    case KeyRule::Cover: return "cover";
    case KeyRule::Listed: return "listed";
    case KeyRule::Reach: return "reach";
    case KeyRule::Forced: return "forced";
    case KeyRule::ForcesRest: return "forcesRest";
    case KeyRule::Crowded: return "crowded";
    case KeyRule::Balanced: return "balanced";
    case KeyRule::OddLine: return "oddLine";
    case KeyRule::NoRoom: return "noRoom";
    case KeyRule::Mix: return "mix";
    case KeyRule::Connected: return "connected";
    }
    return "";
}

QJsonArray repliesOf(const SolvedTask& solved, bool explains) {
    QJsonArray replies;
    for (int choice = 0; choice < std::ssize(choicesOf(solved.task)); ++choice) {
        const Assessment reply = judge(solved, {solved.start, {}, {}, choice});
        const bool isRight = reply.grade == Grade::Right;
        replies << QJsonObject{{"right", isRight}, {"reply", explains || !isRight ? htmlOf(toQString(reply.why)) : ""}};
    }
    return replies;
}

} // namespace

QJsonObject taskFields(const Lesson& lesson, const LessonPage& page) {
    const Task& task = *page.task;
    const Rules rules = rulesOnWeb(lesson, page);
    const KeyRule rule = keyRuleFor(task, page.document.subject);
    QJsonArray choices;
    for (const Phrase& text : choicesOf(task))
        choices << htmlOf(toQString(text));
    return {{"by", rule == KeyRule::Number ? "number" : (rule == KeyRule::Choice ? "choice" : "board")},
            {"offered", webOfferOf(lesson, page) != WebOffer::NotOffered},
            {"choices", choices},
            {"manyNumbers", task.kind == "recurrence"},
            {"covers", rule == KeyRule::Cover || rule == KeyRule::Mix},
            {"waits", !rules.judgesEachMove()},
            {"tries", rules.triesThatCount},
            {"asksWhy", page.asksWhy}};
}

QJsonObject keyFields(const SolvedTask& solved, bool explains, const Job& job) {
    const AnswerKey key = answerKeyOf(solved, job);
    const Attempt& right = solved.solution.right;
    const WebCells cells(solved.start.board());
    QStringList whys;
    QJsonArray answers;
    for (const ListedAnswer& answer : key.answers) {
        const QString why = explains ? htmlOf(toQString(answer.why)) : "";
        if (!whys.contains(why)) whys << why;
        answers << QJsonObject{{"cells", cells.numbersOf(answer.cells)}, {"why", whys.indexOf(why)}};
    }
    QJsonArray counted;
    for (const int piece : key.counted)
        counted << piece;
    QJsonArray goal;
    for (const pieces::Placement& domino :
         key.rule == KeyRule::Reach ? pieces::dominoesOn(right.subject.board()) : pieces::Tiling())
        goal.append(cells.numbersOf(domino.cells));
    return {{"rule", scriptsNameOf(key.rule)},
            {"why", explains ? htmlOf(toQString(judge(solved, right, job).why)) : ""},
            {"number", toQString(right.number)},
            {"replies", repliesOf(solved, explains)},
            {"answers", answers},
            {"whys", QJsonArray::fromStringList(whys)},
            {"undecided", cells.numbersOf(key.undecided)},
            {"best", key.best},
            {"wantsMost", key.wantsMost},
            {"counted", counted},
            {"goal", goal}};
}

} // namespace dominoscope::app
