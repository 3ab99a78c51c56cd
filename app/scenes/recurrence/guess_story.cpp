#include "app/scenes/recurrence/equation_figure.h"
#include "app/scenes/recurrence/recurrence_stories.h"
#include "app/scenes/recurrence/strip_scene.h"
#include "app/scenes/recurrence/value_table.h"
#include "core/document/tray_edits.h"
#include "core/pieces/recurrence/words.h"
#include "core/questions/strip_practice.h"

namespace dominoscope::app {

namespace {

constexpr double kGuessGap = 1.2;

/// The values so far and a box for each number to find. It shows nothing that would give those away.
class GuessScene final : public StripScene {
public:
    GuessScene(const Document& document, pieces::StripCount found)
        : StripScene(document.subject, std::move(found)), strip_(count().height, std::vector<pieces::RaggedEnd>(1)),
          values_({"n", "a(n)"}) {
        const Settings& settings = document.view.settings;
        const bool mayAskNumbers = std::ssize(numbersAsked(count())) <= kMostNumbersAsked;
        std::vector<Control::Option> options{{"term", tr("The next term")}};
        if (mayAskNumbers) options.push_back({"numbers", tr("The recurrence")});
        controls.push_back(
            Control::choice(setting::kToFind, tr("Find"), tr("What to work out"), options).in(Control::Group::Story));
        if (mayAskNumbers && setting::kToFind.in(settings) == "numbers")
            askNumbers(settings);
        else
            askTerm(settings);
        strip_.flowInto(0);
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override {
        return toQString(sentences({pieces::definitionWords(count()), pieces::periodWords(count())})) + " " + question_;
    }

    [[nodiscard]] QRectF bounds(const Frame& /*frame*/) const override {
        const double width = std::max({values_.size().width(), ruleWidth(), 22.0}) + 0.8;
        return {-width / 2, -0.4, width, ruleTop() + (boxes_.empty() ? 0 : kGuessGap + kBoxHeight) + 0.8};
    }

private:
    static constexpr double kBoxHeight = 1.7 * kStripText;

    void showGrade(const Assessment& assessment, const QString& task) {
        if (assessment.grade == Grade::Unfinished)
            card = {Card::Tone::Plain, tr("Your turn"), {task}};
        else if (assessment.grade == Grade::Right)
            card = {Card::Tone::Good, tr("Right!"), {toQString(assessment.why)}};
        else
            card = {Card::Tone::Bad, tr("Not yet"), {toQString(assessment.why)}};
    }

    void askTerm(const Settings& settings) {
        constexpr int kMostShown = 9;
        constexpr int kLargestGuess = 999'999'999;
        const int length = lengthAsked(count(), board().columns());
        for (int at = std::max(count().period, length - kMostShown * count().period); at < length; at += count().period)
            values_.add(ValueTable::columnFor(count(), at));
        const int guess = setting::kGuessedTerm.in(settings);
        const std::string digits = guess < 0 ? "" : std::to_string(guess);
        const Assessment assessment = judgeTerm(count(), length, digits);
        const bool isRight = assessment.grade == Grade::Right;
        const ValueTable::Entry given{(isRight ? "✓ " : "✗ ") + ValueTable::textOf(digits),
                                      isRight ? &Theme::good : &Theme::bad, true};
        values_.add(
            {{numeral(length), &Theme::softInk}, guess < 0 ? ValueTable::Entry{"?", &Theme::accent, true} : given});
        question_ = tr("What is a(%1)?").arg(numeral(length));
        showGrade(assessment, tr("Split on how the left end is covered, or look for a rule in the table."));
        Control entry =
            Control::number(setting::kGuessedTerm, QString("a(%1)").arg(length), tr("Your answer"), -1, kLargestGuess);
        entry.leastLabel = "?";
        controls.push_back(std::move(entry).in(Control::Group::Story));
    }

    void askNumbers(const Settings& settings) {
        constexpr int kLargestGuess = 999'999'999;
        constexpr int kFewestShown = 8;
        const int wanted = static_cast<int>(numbersAsked(count()).size());
        std::vector<std::string> numbers;
        for (int at = 0; at < wanted; ++at) {
            const QString term = toQString(pieces::termText(0, (at + 1) * count().period));
            numbers.push_back(std::to_string(setting::kGuessedNumbers[at].in(settings)));
            boxes_.emplace_back(QString(), term);
            controls.push_back(Control::number(setting::kGuessedNumbers[at], term,
                                               tr("The number that this value is multiplied by"), -kLargestGuess,
                                               kLargestGuess)
                                   .in(Control::Group::Story));
        }
        const bool hasBegun = std::count(numbers.begin(), numbers.end(), "0") < wanted;
        if (hasBegun) values_ = ValueTable({"n", "a(n)", tr("yours")});
        const int shown = std::max(kFewestShown, (count().recurrence.from - 1) / count().period + wanted);
        for (int at = 1; at <= shown && at * count().period <= std::ssize(count().recurrence.terms); ++at) {
            const int length = at * count().period;
            ValueTable::Column column = ValueTable::columnFor(count(), length);
            if (const std::string theirs = valueByNumbers(count(), numbers, length); hasBegun && !theirs.empty()) {
                const bool isRight = theirs == count().recurrence.terms[length - 1];
                column.push_back(
                    {isRight ? "✓" : "✗ " + ValueTable::textOf(theirs), isRight ? &Theme::good : &Theme::bad});
            }
            values_.add(std::move(column));
        }
        for (int at = 0; hasBegun && at < wanted; ++at)
            boxes_[at].first = ValueTable::textOf(numbers[at]);
        question_ = wanted == 1 ? tr("Which whole number goes in the box?")
                                : tr("Which whole numbers go in the boxes? They may be negative or 0.");
        showGrade(hasBegun ? judgeNumbers(count(), numbers) : Assessment(),
                  tr("Set the numbers, so that the rule gives every value of the table."));
    }

    [[nodiscard]] static double widthOfBox(const QString& number) {
        return std::max(kBoxHeight, stripTextWidth(number, kStripText, true) + kStripText);
    }
    /// What stands before a box, or after the last.
    [[nodiscard]] QString textBefore(std::size_t box) const {
        return box == 0 ? "a(n) =" : boxes_[box - 1].second + (box < boxes_.size() ? " +" : "");
    }
    [[nodiscard]] double ruleWidth() const {
        double width = stripTextWidth(textBefore(boxes_.size()));
        for (std::size_t at = 0; at < boxes_.size(); ++at)
            width += stripTextWidth(textBefore(at)) + widthOfBox(boxes_[at].first) + kStripText;
        return width;
    }
    [[nodiscard]] double ruleTop() const { return strip_.size().height() + kGuessGap + values_.size().height(); }

    void paintFigure(Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        strip_.paint(surface, theme, {-strip_.size().width() / 2, 0}, 1, 1, false);
        values_.paint(surface, theme, {-values_.size().width() / 2, strip_.size().height() + kGuessGap});
        QPointF pen(-ruleWidth() / 2, ruleTop() + kGuessGap + kBoxHeight / 2);
        for (std::size_t at = 0; at <= boxes_.size() && !boxes_.empty(); ++at) {
            surface.text(pen, textBefore(at), {kStripText, theme.ink, false, Qt::AlignLeft});
            if (at == boxes_.size()) break;
            pen.rx() += stripTextWidth(textBefore(at)) + kStripText / 2;
            const QRectF box(pen.x(), pen.y() - kBoxHeight / 2, widthOfBox(boxes_[at].first), kBoxHeight);
            surface.box(box, 0.2, {theme.paper, theme.accent, 0.07});
            if (!boxes_[at].first.isEmpty())
                surface.text(box.center(), boxes_[at].first, {kStripText, theme.accent, true});
            pen.rx() = box.right() + kStripText / 2;
        }
    }

    EquationFigure strip_;
    ValueTable values_;
    /// What is in each box, and the value that it multiplies.
    std::vector<std::pair<QString, QString>> boxes_;
    QString question_;
};

} // namespace

StoryResult guessRecurrenceStory(const Document& document, const Job& job) {
    Result<pieces::StripCount> count = stripCountOf(document.subject, budgetOf(document.view.settings), job);
    if (!count) return failureOf(count);
    if (count->period == 0) return refuse(say("no strip of this height has a tiling"));
    return std::make_unique<GuessScene>(document, std::move(*count));
}

} // namespace dominoscope::app
