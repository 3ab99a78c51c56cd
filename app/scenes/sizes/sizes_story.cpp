#include "app/scenes/sizes/sizes_story.h"

#include "app/scene/annotation_painter.h"
#include "app/scenes/sizes/rule_picture.h"
#include "app/scenes/sizes/size_table.h"
#include "core/basics/limits.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/questions/sizes_question.h"
#include "core/sizes/all_sizes.h"
#include "core/sizes/words/outline.h"
#include "core/sizes/words/statement.h"

#include <QElapsedTimer>

namespace dominoscope::app {

namespace {

const QRectF kPanel(SizeTable::kSide + 1, 0, 12, SizeTable::kSide);

std::vector<Control> familyControls(const Document& document) {
    const Board& board = document.subject.board();
    const sizes::Family growing{{}, growthIn(document.view.settings)};
    std::vector<Control> controls{Control::choice(
        setting::kGrow, tr("Grow"), tr("Which lines of the board are repeated"),
        {{"both", tr("Both ways")}, {"square", tr("As a square")}, {"columns", tr("Columns")}, {"rows", tr("Rows")}})};
    if (growing.grows(sizes::Axis::Rows))
        controls.push_back(Control::number(setting::kRepeatedRow, tr("Repeat row"), tr("Or click it in the picture"), 0,
                                           board.rows()));
    if (growing.grows(sizes::Axis::Columns))
        controls.push_back(Control::number(setting::kRepeatedColumn, tr("Repeat column"),
                                           tr("Or click it in the picture"), 0, board.columns()));
    for (Control& control : controls) {
        control.group = Control::Group::Story;
        control.leastLabel = tr("middle");
    }
    return controls;
}

Control openButton(const sizes::Family& family) {
    const auto open = [family](const Document& document, int, const Job&) -> Result<Document> {
        const std::optional<sizes::Size> size = pickedIn(document.view.settings, family);
        if (!size) return refuse(say("pick a size first"));
        if (const Result<void> fits = checkBoardSize(size->rows, size->columns); !fits) return failureOf(fits);
        Document opened{withTray(boardSubject(family.boardAt(*size)), trayOf(document.subject)), {kLastStep}};
        setting::kStory.set(opened.view.settings, story::kProof);
        return opened;
    };
    return Control::button("open-size", tr("Open this size as a board"), tr("See all of it, cell by cell"), open)
        .in(Control::Group::Story);
}

/// Step 0 asks, each chapter of the proof has a step or two, and the last step states the theorem.
class SizesScene final : public BoardScene {
public:
    SizesScene(const Document& document, sizes::Theorem theorem, bool isFinal)
        : BoardScene(bareBoardOf(document.subject)), theorem_(std::move(theorem)), table_(theorem_),
          repeated_(repeatedLinesOf(board(), document.view.settings)) {
        handling.tools = {&pointerTool()};
        handling.reshapes = true;
        if (!isFinal) return;
        statement_ = toQString(statementOf(theorem_));
        card = {
            theorem_.complete ? Card::Tone::Good : Card::Tone::Plain, toQString(headlineOf(theorem_)), {statement_}};
        table = [this] { return table_.csv(); };
        chapters_ = outlineOf(theorem_);
        for (int at = 0; at < std::ssize(chapters_); ++at) {
            const sizes::Rule& rule = theorem_.rules[chapters_[at].rules[0]];
            steps_.push_back({at, false});
            if (rule.tileable() && !rule.sizes.isOneSize()) steps_.push_back({at, true});
            stages.closeAt(static_cast<int>(steps_.size()));
        }
        stages.append(1);
        stageName = tr("class");
        controls = familyControls(document);
        addSizeControls();
    }

    [[nodiscard]] const Board* grid() const override { return nullptr; }
    [[nodiscard]] QMarginsF margins(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] QRectF bounds(const Frame& /*frame*/) const override {
        return {QPointF(-0.2, -0.2), kPanel.bottomRight()};
    }
    [[nodiscard]] Legend legend(const Frame& frame) const override { return table_.legend(*frame.theme); }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (statement_.isEmpty()) return tr("The table fills as the sizes are settled.");
        if (const Step* step = stepOf(frame)) {
            const sizes::Rule& rule = ruleOf(*step);
            if (rule.tileable() && !step->grows) return toQString(tell(theorem_, rule.sizes.start()));
            return (rule.tileable() ? tr("%1: yes. %2") : tr("%1: no. %2"))
                .arg(toQString(chapters_[step->chapter].sizes), toQString(tell(theorem_, rule)));
        }
        if (const std::optional<sizes::Size> size = picked(frame)) return toQString(tell(theorem_, *size));
        if (frame.options[setting::kSizeN] > 0)
            return tr("There is no such size: the smallest is %1.").arg(sizeName(theorem_.family.firstSize()));
        if (frame.step > 0) return tr("%1. %2").arg(card.headline, statement_);
        return frame.live ? tr("Which sizes can be tiled? Click one in the table, or play the proof.")
                          : tr("Which sizes can be tiled?");
    }

    void paint(Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const Step* step = stepOf(frame);
        table_.paint(surface, theme, [&](sizes::Size size) { return step != nullptr && !isAbout(*step, size); });
        RulePicture picture(surface, theme, theorem_, kPanel);
        if (step != nullptr && step->grows) {
            picture.paintGrowth(ruleOf(*step), frame.progress);
        } else if (step != nullptr) {
            const sizes::Size sample = sampleOf(theorem_, ruleOf(*step));
            table_.paintFrame(surface, sample, theme.ink);
            picture.paintRule(ruleOf(*step), sample);
        } else if (const std::optional<sizes::Size> size = picked(frame)) {
            table_.paintFrame(surface, *size, theme.ink);
            picture.paintSize(*size);
        } else {
            picture.paintAsked(board(), repeated_);
        }
        if (const auto pointed = frame.pointer ? table_.sizeAt(*frame.pointer) : std::nullopt)
            table_.paintFrame(surface, *pointed, theme.focus);
        paintAnnotations(surface, *this, frame);
    }

    [[nodiscard]] Spot spotAt(QPointF point, const Frame& /*frame*/) const override {
        const std::optional<sizes::Size> size = table_.sizeAt(point);
        return {size ? toQString(tell(theorem_, *size)) : QString()};
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override {
        Document changed = document;
        Settings& settings = changed.view.settings;
        if (const std::optional<sizes::Size> size = table_.sizeAt(point)) {
            // A second click on a size leads back to the board and the theorem.
            const bool again = stepOf(frame) == nullptr && picked(frame) == size;
            pick(settings, theorem_.family, again ? std::nullopt : size);
            changed.view.step = stepCount();
            return changed;
        }
        const Cell cell = RulePicture::cellAt(board(), kPanel, point);
        if (stepOf(frame) != nullptr || picked(frame) || !board().contains(cell)) return {};
        setting::kRepeatedRow.set(settings, cell.row + 1);
        setting::kRepeatedColumn.set(settings, cell.column + 1);
        return changed;
    }

private:
    struct Step {
        int chapter = 0;
        bool grows = false;
    };

    void addSizeControls() {
        const auto add = [&](const Setting<int>& setting, const QString& label) {
            controls.push_back(Control::number(setting, label, tr("Type any size, such as 2013"), 0, sizes::kMaxSide)
                                   .in(Control::Group::Story));
            controls.back().leastLabel = tr("none", "no size");
        };
        if (theorem_.family.growth == sizes::Growth::Both) add(setting::kSizeM, tr("Show M"));
        add(setting::kSizeN, tr("Show N"));
        controls.push_back(openButton(theorem_.family));
    }

    /// Null for the first step and the last.
    [[nodiscard]] const Step* stepOf(const Frame& frame) const {
        return frame.step > 0 && frame.step <= std::ssize(steps_) ? &steps_[frame.step - 1] : nullptr;
    }
    [[nodiscard]] const sizes::Rule& ruleOf(const Step& step) const {
        return theorem_.rules[chapters_[step.chapter].rules[0]];
    }
    [[nodiscard]] bool isAbout(const Step& step, sizes::Size size) const {
        if (ruleOf(step).tileable() && !step.grows) return size == ruleOf(step).sizes.start();
        const std::vector<int>& rules = chapters_[step.chapter].rules;
        return std::any_of(rules.begin(), rules.end(), [&](int at) { return theorem_.rules[at].sizes.contains(size); });
    }
    [[nodiscard]] std::optional<sizes::Size> picked(const Frame& frame) const {
        return pickedIn(frame.options.all(), theorem_.family);
    }

    sizes::Theorem theorem_;
    SizeTable table_;
    /// On the board that was asked about, which may be larger than the family's first.
    sizes::Size repeated_;
    /// Empty while the search goes on.
    QString statement_;
    std::vector<sizes::Chapter> chapters_;
    std::vector<Step> steps_;
};

} // namespace

StoryResult sizesStoryInView(const Document& document, const Job& job, const Glimpse& glimpse) {
    if (document.subject.board().grid() != kSquares) return shapeSizesStory(document, job, glimpse);
    QElapsedTimer sinceLast;
    const auto watch = [&](const sizes::Theorem& soFar) {
        if (glimpse && (!sinceLast.isValid() || sinceLast.hasExpired(kMillisecondsBetweenGlimpses))) {
            glimpse(std::make_unique<SizesScene>(document, soFar, false));
            sinceLast.start();
        }
        return true;
    };
    Result<sizes::Theorem> theorem =
        familyOf(document.subject, document.view.settings).and_then([&](const auto& family) {
            return findTheorem(family, trayOf(document.subject), budgetOf(document.view.settings), job, watch);
        });
    if (theorem) return std::make_unique<SizesScene>(document, std::move(*theorem), true);
    if (!theorem.error().pastLimit) return failureOf(theorem);
    // Other lines may give a family that is small enough, so their controls stay.
    auto refused = std::make_unique<BoardScene>(document.subject.board());
    refused->card = {Card::Tone::Bad, tr("Nothing to show"), {sentence(theorem.error().why())}};
    refused->refusal = theorem.error();
    refused->controls = familyControls(document);
    return refused;
}

StoryResult sizesStory(const Document& document, const Job& job) {
    return sizesStoryInView(document, job, {});
}

} // namespace dominoscope::app
