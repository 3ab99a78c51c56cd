#include "app/scenes/explore/story_list.h"

#include "app/scenes/checkers/checker_stories.h"
#include "app/scenes/explore/try_story.h"
#include "app/scenes/forcing_sets/forcing_set_stories.h"
#include "app/scenes/many_tilings/tiling_stories.h"
#include "app/scenes/optima/best_stories.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/scenes/proofs/proof_stories.h"
#include "app/scenes/recurrence/recurrence_stories.h"
#include "app/scenes/sizes/sizes_story.h"
#include "core/board/diamond.h"
#include "core/document/story_names.h"
#include "core/pieces/golomb.h"
#include "core/questions/question.h"

namespace dominoscope::app {

namespace {

using enum Story::Group;

/// The story that answers one of the core's questions.
Story asking(std::string_view name, Story::Build build) {
    const Question& question = *questionNamed(name);
    return {question.story, Ask, toQString(question.asked), build, question.suits};
}

/// The story in which the user has a go at such a question. It is listed only beside that question's answer.
Story trying(std::string_view name, const QString& label, Story::Build build) {
    const Question& question = *questionNamed(name);
    return {question.tryStory, Try, label, build, question.suits, [&question](const Document& document) {
                return setting::kStory.in(document.view.settings) == question.story;
            }};
}

Story drafted(Story story, decltype(Story::draft) draft) {
    story.draft = draft;
    return story;
}

Story inView(Story story, decltype(Story::buildInView) build) {
    story.buildInView = build;
    return story;
}

/// Dominoes have an engine of their own, and pictures of what it finds.
template <Story::Build OfDominoes, Story::Build OfPieces>
StoryResult byEngine(const Document& document, const Job& job) {
    return (hasTray(document.subject) ? OfPieces : OfDominoes)(document, job);
}

StoryResult removalWithProof(const Document& document, const Job& job) {
    return removalStory(document, job, byEngine<proofStory, pieceProofStory>);
}

std::unique_ptr<BoardScene> proofDraft(const Subject& subject) {
    return hasTray(subject) ? std::make_unique<PieceScene>(subject, PieceScene::Side::InWindow)
                            : std::make_unique<BoardScene>(subject.board());
}

bool isForSquareDominoes(const Subject& subject) {
    return isForDominoes(subject) && isOfSquares(subject);
}

Story forLozenges(Story story, const QString& label) {
    story.labelOnTriangles = label;
    return story;
}

bool hasCheckers(const Document& document) {
    return document.subject.is<CrazyBoard>();
}

bool isDiamond(const Document& document) {
    return findDiamond(document.subject.board()).has_value();
}

bool lacksTwoCells(const Document& document) {
    return document.subject.board().count(Square::Blocked) == 2;
}

bool isDeficientSquare(const Document& document) {
    return pieces::deficientSquareOf(document.subject.board()).has_value();
}

} // namespace

const std::vector<Story>& stories() {
    static const std::vector<Story> kAll{
        drafted(asking("tiled", byEngine<proofStory, pieceProofStory>), proofDraft),
        asking("ways", byEngine<galleryStory, pieceGalleryStory>),
        asking("any-length", recurrenceStory),
        asking("cell-left", removalWithProof),
        drafted(asking("pack", bestStory), bestDraft),
        drafted(asking("block", bestStory), bestDraft),
        drafted(asking("jam", bestStory), bestDraft),
        drafted(asking("mix", bestStory), bestDraft),
        inView(asking("sizes", sizesStory), sizesStoryInView),
        asking("force", forcingSetStory),
        asking("flips", flipPathStory),
        {"fault-free", Ask, tr("Must there be a fault line?"), faultFreeStory, isOfSquares},
        forLozenges({"probabilities", Ask, tr("How likely is each domino?"), probabilityStory, isForDominoes},
                    tr("How likely is each lozenge?")),
        {"patterns", Ask, tr("Why are n checkers needed?"), patternsStory, isForSquareDominoes, hasCheckers},

        {story::kTry, Try, tr("Try it yourself"), tryStory, isToBeTiled},
        trying("any-length", tr("Find the recurrence"), guessRecurrenceStory),
        trying("pack", tr("Pack it yourself"), tryBestStory),
        trying("block", tr("Block it yourself"), tryBestStory),
        trying("jam", tr("Jam it yourself"), tryBestStory),
        trying("mix", tr("Mix them yourself"), tryBestStory),
        {story::kPlacing, Try, tr("Place the checkers"), placingStory, isForSquareDominoes, hasCheckers},
        {story::kColors, Try, tr("Your own coloring"), ownColorsStory, isToBeTiled, {}, ownColorsDraft},
        {story::kForceIt, Try, tr("Force it yourself"), forceItStory, isForDominoes},
        {story::kFlips, Try, tr("Flip by hand"), flipStory, isForDominoes},

        {"augmenting", Watch, tr("How a computer tiles"), augmentingStory, isForDominoes},
        {story::kSample, Watch, tr("A random tiling"), sampleStory, isForDominoes},
        {"double", Watch, tr("Two tilings overlaid"), doubleStory, isForDominoes},
        forLozenges({"surface", Watch, tr("Heights in 3D"), surfaceStory, isForDominoes}, tr("Cubes in a corner")),
        {"shuffling", Watch, tr("Shuffling, animated"), shufflingStory, isForSquareDominoes, isDiamond},
        {"gomory", Watch, tr("Gomory's cycle"), gomoryStory, isForSquareDominoes, lacksTwoCells},
        {"golomb", Watch, tr("Golomb's induction"), golombStory, isOfSquares, isDeficientSquare},
    };
    return kAll;
}

} // namespace dominoscope::app
