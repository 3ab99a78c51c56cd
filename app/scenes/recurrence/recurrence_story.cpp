#include "app/scenes/recurrence/equation_figure.h"
#include "app/scenes/recurrence/recurrence_stories.h"
#include "app/scenes/recurrence/strip_scene.h"
#include "app/scenes/recurrence/value_table.h"
#include "core/document/tray_edits.h"
#include "core/pieces/recurrence/words.h"
#include "core/questions/strip_practice.h"

namespace dominoscope::app {

namespace {

constexpr double kRuleText = 1.25 * kStripText;
constexpr double kRulePitch = 1.45 * kRuleText;
constexpr double kPartGap = 1.1;

EquationFigure equationsOf(const pieces::StripCount& count) {
    constexpr std::size_t kMostInFirstSplit = 11;
    if (pieces::isShortToTell(count)) return {count.height, count.ends};
    std::vector<pieces::Beginning> split = pieces::firstSplitOf(count);
    const std::size_t all = split.size();
    split.resize(std::min(all, kMostInFirstSplit));
    // Without their equations, the letters of other ends would say nothing.
    for (pieces::Beginning& beginning : split)
        beginning.end = beginning.end == 0 ? 0 : -1;
    const QString ends = plural(std::ssize(count.ends) - 1, "%1 ragged end in all.", "%1 ragged ends in all.");
    const auto more = static_cast<std::int64_t>(all - split.size());
    return {count.height,
            {{{}, split}},
            more == 0 ? ends : plural(more, "And %1 more way.", "And %1 more ways.") + " " + ends};
}

/// The recurrence in lines of about `width`. A long one lacks its middle.
QStringList linesOfRule(const pieces::Recurrence& recurrence, double width) {
    constexpr int kMostLines = 3;
    const std::vector<std::string> parts = pieces::recurrenceParts(recurrence.coefficients);
    const auto fits = [&](const QString& line) { return stripTextWidth(line, kRuleText, true) <= width; };
    const QString last = toQString(parts.back());
    const QString ending = fits("+ … " + last) ? "+ … " + last : "+ …";
    QStringList lines{toQString(parts[0])};
    for (std::size_t at = 1; at < parts.size(); ++at) {
        const QString part = toQString(parts[at]);
        const QString kept = at + 1 < parts.size() ? " " + ending : QString();
        if (fits(lines.back() + " " + part + (lines.size() == kMostLines ? kept : QString()))) {
            lines.back() += " " + part;
        } else if (lines.size() < kMostLines && fits(part + (lines.size() + 1 == kMostLines ? kept : QString()))) {
            lines << part;
        } else {
            if (lines.size() == kMostLines || fits(lines.back() + " " + ending))
                lines.back() += " " + ending;
            else
                lines << ending;
            break;
        }
    }
    return lines;
}

/// A step is a picture, then the table, then the recurrence. Where there are many ends, the first split is one step.
class RecurrenceScene final : public StripScene {
public:
    RecurrenceScene(const Document& document, pieces::StripCount found)
        : StripScene(document.subject, std::move(found)), equations_(equationsOf(count())), values_({"n", "a(n)"}),
          mostValues_(std::clamp(setting::kValuesShown.in(document.view.settings), 1, setting::kValuesShown.usual())) {
        controls.push_back(Control::number(setting::kValuesShown, tr("Values"), tr("The table has at most so many"), 1,
                                           setting::kValuesShown.usual()));
        listSteps();
        if (count().period > 0) stages.append(2);
        stageName = tr("equation");
        layOut();
        const QString rule = toQString(pieces::recurrenceText(count().recurrence.coefficients));
        const auto order = std::ssize(count().recurrence.coefficients);
        constexpr int kLongestOnCard = 70;
        card = count().period == 0
                   ? Card{Card::Tone::Bad, tr("No length has a tiling"), {toQString(pieces::reasonOf(count()))}}
                   : Card{Card::Tone::Many,
                          tr("A recurrence of order %1").arg(numeral(order)),
                          {rule.size() <= kLongestOnCard ? rule : toQString(pieces::reasonOf(count())),
                           tr("Proved for every n from %1 on.").arg(numeral(count().recurrence.from))}};
        table = [this] {
            std::string text = "n,tilings\n";
            for (int length = 0; const std::string& term : count().recurrence.terms)
                text += std::to_string(++length) + "," + term + "\n";
            return text;
        };
    }

    [[nodiscard]] QRectF bounds(const Frame& /*frame*/) const override {
        return QRectF({}, size_).adjusted(-0.4, -0.4, 0.4, 0.4);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (count().period == 0) return toQString(sentences({pieces::statementOf(count()), pieces::reasonOf(count())}));
        if (frame.step < std::ssize(steps_)) return toQString(steps_[frame.step].words);
        return toQString(frame.step == std::ssize(steps_) ? pieces::valuesWords(count())
                                                          : pieces::statementOf(count()));
    }

private:
    struct Step {
        int pictures = 0;
        Phrase words;
    };

    void listSteps() {
        if (!pieces::isShortToTell(count())) {
            steps_ = {{1, pieces::openingWords(count(), 0)},
                      {equations_.pictureCount(), pieces::firstSplitWords(count())}};
            return stages.append(1);
        }
        for (int end = 0, pictures = 0; end < std::ssize(count().ends); ++end) {
            steps_.push_back({++pictures, pieces::openingWords(count(), end)});
            for (int at = 0; at < std::ssize(count().ends[end].beginnings); ++at)
                steps_.push_back({++pictures, pieces::beginningWords(count(), end, at)});
            stages.closeAt(pictures - 1);
        }
    }

    /// Takes the width at which the whole is largest on a screen.
    void layOut() {
        constexpr double kScreenShape = 1.45;
        constexpr double kCostOfABreak = 0.25;
        const int narrowest = pieces::isShortToTell(count()) ? 26 : 36;
        constexpr int kWidest = 80;
        int best = narrowest;
        double leastRoom = std::numeric_limits<double>::infinity();
        for (int width = narrowest; width <= kWidest; width += 2) {
            layOutIn(width);
            const double room =
                std::max(size_.width(), size_.height() * kScreenShape) * (1 + kCostOfABreak * equations_.breakCount());
            if (room < leastRoom) best = width;
            leastRoom = std::min(room, leastRoom);
        }
        layOutIn(best);
    }

    void layOutIn(double width) {
        equations_.flowInto(width);
        size_ = equations_.size();
        width = std::max(width, size_.width());
        values_ = ValueTable({"n", "a(n)"});
        for (int at = 1;
             at <= mostValues_ && values_.add(ValueTable::columnFor(count(), at * std::max(1, count().period)), width);)
            ++at;
        rule_ = linesOfRule(count().recurrence, width - 2 * kRuleText);
        ruleSize_ = {0, kRulePitch * static_cast<double>(rule_.size()) + 0.7 * kRuleText};
        for (const QString& line : rule_)
            ruleSize_.setWidth(std::max(ruleSize_.width(), stripTextWidth(line, kRuleText, true) + 2 * kRuleText));
        size_ = {std::max({size_.width(), values_.size().width(), ruleSize_.width()}),
                 size_.height() + values_.size().height() + ruleSize_.height() + 2 * kPartGap};
    }

    void paintFigure(Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const auto centered = [&](QSizeF size, double top) {
            return QRectF({(size_.width() - size.width()) / 2, top}, size);
        };
        const int past = count().period == 0 ? 1 : frame.step - static_cast<int>(steps_.size());
        equations_.paint(surface, theme, centered(equations_.size(), 0).topLeft(),
                         past < 0 ? steps_[frame.step].pictures : equations_.pictureCount(),
                         past < 0 ? eased(frame.progress) : 1,
                         past < 0 && frame.step > 0 && pieces::isShortToTell(count()));
        if (past < 0) return;
        const QRectF values = centered(values_.size(), equations_.size().height() + kPartGap);
        values_.paint(surface, theme, values.topLeft(), past == 0 ? frame.progress : 1);
        if (past == 0) return;
        const QRectF rule = centered(ruleSize_, values.bottom() + kPartGap);
        surface.box(rule, 0.35, {theme.goodFill, theme.good, 0.06});
        for (int line = 0; line < rule_.size(); ++line)
            surface.text({rule.center().x(), rule.top() + 0.35 * kRuleText + (line + 0.5) * kRulePitch}, rule_[line],
                         {kRuleText, theme.ink, true});
    }

    EquationFigure equations_;
    ValueTable values_;
    int mostValues_;
    QStringList rule_;
    QSizeF ruleSize_;
    QSizeF size_;
    std::vector<Step> steps_;
};

} // namespace

StoryResult recurrenceStory(const Document& document, const Job& job) {
    Result<pieces::StripCount> count = stripCountOf(document.subject, budgetOf(document.view.settings), job);
    if (!count) return failureOf(count);
    return std::make_unique<RecurrenceScene>(document, std::move(*count));
}

} // namespace dominoscope::app
