#include "app/ui/panels/count_line.h"

#include "app/ui/widgets/look.h"
#include "core/counting/count.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include <condition_variable>

namespace dominoscope::app {

namespace {

constexpr std::size_t kMostDigitsInFull = 14;

QString scientific(ShortForm form) {
    QString exponent;
    const QString digits = QString::number(form.exponent);
    for (const QChar digit : digits)
        exponent += QString("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return numeral(form.mantissa, 1) + " × 10" + exponent;
}

/// A number that is not written out takes the form of a large round one.
QString withNumber(Phrase words, const QString& number, std::int64_t count = 1'000'000) {
    words.count = count;
    words.arguments = {verbatim(number.toStdString())};
    return toQString(words);
}

QString inWords(const std::string& digits, const Phrase& words) {
    if (digits.size() > kMostDigitsInFull) return withNumber(words, scientific(shortFormOf(digits)));
    return withNumber(words, numeral(std::stoll(digits)), std::stoll(digits));
}

} // namespace

CountLine::CountLine(ActiveDocument& document)
    : document_(document), label_(plainLabel({}, 1, true)), further_(plainLabel()),
      digitsButton_(described(new QPushButton, tr("All digits"), tr("Show the exact number"))) {
    label_->setObjectName("count");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(label_);
    layout->addWidget(further_);
    further_->setObjectName("further-counts");
    layout->addWidget(digitsButton_, 0, Qt::AlignLeft);
    connect(digitsButton_, &QPushButton::clicked, this, &CountLine::showDigits);
    connect(&document_, &ActiveDocument::sceneChanged, this, &CountLine::restart);
    connect(&counting_, &JobRunner::abandoned, this, [this] {
        if (!answered_) label_->setText(tr("Not counted"));
    });
    restart();
}

void CountLine::restart() {
    counting_.cancel();
    answered_ = false;
    digitsButton_->hide();
    further_->hide();
    furtherLines_.clear();
    const std::shared_ptr<const Scene> scene = document_.scene();
    setVisible(!document_.isStale() && (scene->counts.board != nullptr || !scene->counts.tallies.empty()));
    if (isHidden()) return;
    label_->setText(tr("Counting…"));
    if (scene->counts.board == nullptr) return tally(scene, 0);
    constexpr int kAlwaysQuickArea = 2500;
    if (scene->counts.board->area() <= kAlwaysQuickArea) return count(scene);
    counting_.start(
        tr("Counting"),
        [scene](const Job& job) { // While the user draws, each count would be thrown away, and would take the cores
                                  // from the verdict.
            std::mutex alone;
            std::unique_lock lock(alone);
            std::condition_variable_any().wait_for(lock, job.stop, std::chrono::milliseconds(150),
                                                   [] { return false; });
            job.poll();
            return Result<CountingEffort>(countingEffort(*scene->counts.board, job));
        },
        [this, scene](const Result<CountingEffort>& effort) {
            if (effort == CountingEffort::Quick)
                count(scene);
            else
                estimate(scene, effort == CountingEffort::Slow);
        });
}

void CountLine::estimate(const std::shared_ptr<const Scene>& scene, bool thenCount) {
    counting_.start(
        tr("Estimating the count"), [scene](const Job& job) { return estimateTilings(*scene->counts.board, job); },
        [this, scene, thenCount](const Result<CountEstimate>& found) {
            answered_ = found.has_value();
            label_->setText(found ? tr("≈ %1 tilings (an estimate)").arg(scientific(found->shortForm()))
                                  : sentence(found.error().why()));
            if (thenCount) count(scene);
        });
}

void CountLine::count(const std::shared_ptr<const Scene>& scene) {
    counting_.start(
        tr("Counting exactly"), [scene](const Job& job) { return countTilings(*scene->counts.board, job); },
        [this](const Result<std::string>& digits) {
            if (!digits) return label_->setText(sentence(digits.error().why()));
            showCount(*digits, sayOf(0, "%1 tiling", "%1 tilings"));
        });
}

void CountLine::showCount(const std::string& digits, const Phrase& words) {
    digits_ = toQString(digits);
    label_->setText(inWords(digits, words));
    digitsButton_->setText(tr("All %1 digits…").arg(numeral(digits_.size())));
    digitsButton_->setVisible(digits.size() > kMostDigitsInFull);
}

void CountLine::tally(const std::shared_ptr<const Scene>& scene, std::size_t number) {
    if (number == scene->counts.tallies.size()) return;
    counting_.start(
        tr("Counting"), [scene, number](const Job& job) { return scene->counts.tallies[number].count(job); },
        [this, scene, number](const Result<std::string>& digits) {
            const Tally& counted = scene->counts.tallies[number];
            if (number == 0) {
                if (!digits) return label_->setText(tr("Not counted: %1.").arg(toQString(digits.error().why())));
                showCount(*digits, counted.words);
                answered_ = true;
            } else {
                furtherLines_ << (digits ? inWords(*digits, counted.words)
                                         : withNumber(counted.words, tr("Too many to count")));
                further_->setText(furtherLines_.join('\n'));
                further_->show();
            }
            tally(scene, number + 1);
        });
}

void CountLine::showDigits() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The number of tilings"));
    auto* text = described(new QPlainTextEdit(digits_), tr("Digits"), tr("The exact number of tilings"));
    text->setReadOnly(true);
    text->setWordWrapMode(QTextOption::WrapAnywhere);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, dialog,
            [digits = digits_] { QApplication::clipboard()->setText(digits); });
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(560, 360);
    dialog->open();
}

} // namespace dominoscope::app
