#include "core/questions/sizes_question.h"

#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/questions/number_task.h"
#include "core/questions/question.h"
#include "core/sizes/all_sizes.h"
#include "core/sizes/shapes/table_words.h"
#include "core/sizes/words/statement.h"

namespace dominoscope {

namespace {

Result<sizes::Theorem> theoremOf(const Subject& subject, const Settings& settings, const pieces::Budget& budget,
                                 const Job& job) {
    return familyOf(subject, settings).and_then([&](const sizes::Family& family) {
        return findTheorem(family, trayOf(subject), budget, job);
    });
}

Result<Reply> answerForWhichSizes(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    if (subject.board().grid() != kSquares)
        return Reply{"unknown", statementOf(fillTable(shapeFamilyOf(subject, {}), trayOf(subject), budget, job))};
    return theoremOf(subject, {}, budget, job).map([](const sizes::Theorem& theorem) {
        const bool tiles = !theorem.rules.empty() && theorem.rules[0].tileable();
        return Reply{!theorem.complete ? "unknown" : (tiles ? "yes" : "no"), statementOf(theorem)};
    });
}

Result<Solution> countTileableSizes(const sizes::Theorem& theorem, const Subject& start, int last) {
    const sizes::Family& family = theorem.family;
    const bool twoWay = family.growth == sizes::Growth::Both;
    int count = 0;
    for (int m = 1; m <= (twoWay ? last : 1); ++m) {
        for (int n = 1; n <= last; ++n) {
            const sizes::Size size = twoWay ? sizes::Size{m, n} : family.sizeAt(n);
            if (!family.contains(size)) continue;
            if (theorem.answerFor(size) == pieces::Certainty::Unknown)
                return refuseAsTooLarge(
                    say("not all of these sizes were settled within the work that a page may take"));
            count += theorem.answerFor(size) == pieces::Certainty::Yes ? 1 : 0;
        }
    }
    return Solution{{start, {}, std::to_string(count)}, statementOf(theorem)};
}

/// Too many sizes to try one by one, so the student needs the theorem.
TaskKind sizesTask(std::string_view goal, sizes::Growth growth, int last, Phrase label) {
    TaskKind kind =
        numberTask(goal, std::move(label), say("the number of sizes that can be tiled"), TaskKind::Needs::Squares, {});
    kind.reasonView = {setting::kGrow.is(std::string(wordFor(growth)))};
    kind.solve = [view = kind.reasonView, last](const Task&, const Subject& start, const Job& job) {
        return theoremOf(start, view, kTaskBudget, job).and_then([&](const sizes::Theorem& theorem) {
            return countTileableSizes(theorem, start, last);
        });
    };
    kind.judge = [compare = kind.judge](const SolvedTask& solved, const Attempt& attempt, const Job& job) {
        Assessment assessment = compare(solved, attempt, job);
        if (assessment.grade == Grade::Right) assessment.why = sentences({assessment.why, solved.solution.why});
        return assessment;
    };
    return kind;
}

} // namespace

Board bareBoardOf(const Subject& subject) {
    Board board = subject.board();
    for (Index at = 0; at < board.slotCount(); ++at)
        board.lift(at);
    return board;
}

sizes::Growth growthIn(const Settings& settings) {
    return sizes::growthNamed(setting::kGrow.in(settings)).value_or(sizes::Growth::Both);
}

sizes::Size repeatedLinesOf(const Board& board, const Settings& settings) {
    const auto lineIn = [](int number, int length) {
        return number >= 1 && number <= length ? number - 1 : length / 2;
    };
    return {lineIn(setting::kRepeatedRow.in(settings), board.rows()),
            lineIn(setting::kRepeatedColumn.in(settings), board.columns())};
}

Result<sizes::Family> familyOf(const Subject& subject, const Settings& settings) {
    const sizes::Size repeated = repeatedLinesOf(subject.board(), settings);
    return sizes::familyOf(bareBoardOf(subject), growthIn(settings), sizes::Start::Smallest,
                           {repeated.rows, repeated.columns});
}

sizes::ShapeFamily shapeFamilyOf(const Subject& subject, const Settings& settings) {
    const auto named = sizes::shapeFamilyNamed(setting::kShape.in(settings), subject.board().grid());
    return named && *named ? **named : sizes::shapeFamiliesFor(bareBoardOf(subject))[0];
}

std::optional<sizes::Size> pickedIn(const Settings& settings, const sizes::Family& family) {
    const int m = std::clamp(setting::kSizeM.in(settings), 0, sizes::kMaxSide);
    const int n = std::clamp(setting::kSizeN.in(settings), 0, sizes::kMaxSide);
    const sizes::Size size =
        family.growth == sizes::Growth::Both ? sizes::Size{m > 0 ? m : n, n > 0 ? n : m} : family.sizeAt(n);
    return family.contains(size) ? std::optional(size) : std::nullopt;
}

void pick(Settings& settings, const sizes::Family& family, std::optional<sizes::Size> size) {
    const bool twoWay = family.growth == sizes::Growth::Both;
    setting::kSizeM.set(settings, size && twoWay ? size->rows : 0);
    setting::kSizeN.set(settings, size ? (*size)[twoWay ? sizes::Axis::Columns : family.mainAxis()] : 0);
}

View viewOf(const sizes::Family& family, std::optional<sizes::Size> picked) {
    View view{kLastStep};
    view.settings = {setting::kStory.is(story::kSizes), setting::kGrow.is(std::string(wordFor(family.growth))),
                     setting::kRepeatedRow.is(family.repeated.rows + 1),
                     setting::kRepeatedColumn.is(family.repeated.columns + 1)};
    pick(view.settings, family, picked);
    return view;
}

Document documentOf(const sizes::Family& family) {
    constexpr int kCopies = 5;
    sizes::Family centered = family;
    for (const sizes::Axis axis : sizes::kAxes)
        centered.repeated[axis] += family.grows(axis) ? kCopies / 2 : 0;
    const sizes::Size size = family.sizeAt(family.firstSize()[family.mainAxis()] + kCopies);
    return {boardSubject(family.boardAt(size)), viewOf(centered)};
}

Document documentOf(const sizes::ShapeFamily& family) {
    View view{kLastStep};
    view.settings = {setting::kStory.is(story::kSizes), setting::kShape.is(family.name())};
    return {boardSubject(family.boardAt({4, 4}).value()), view};
}

const Question& sizesQuestion() {
    using sizes::Growth;
    static const Question kQuestion{
        .name = "sizes",
        .asked = say("For which sizes?"),
        .suits = isToBeTiled,
        .story = story::kSizes,
        .tryStory = story::kTry,
        .answer = answerForWhichSizes,
        .tasks = {sizesTask("sizes-square", Growth::Square, 100,
                            say("Grow it both ways equally, up to 100 rows: how many sizes can be tiled?")),
                  sizesTask("sizes-columns", Growth::Columns, 100,
                            say("Make it longer, up to 100 columns: how many sizes can be tiled?")),
                  sizesTask("sizes-both", Growth::Both, 12, say("How many sizes up to 12 × 12 can be tiled?"))}};
    return kQuestion;
}

} // namespace dominoscope
