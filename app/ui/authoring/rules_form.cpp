#include "app/ui/authoring/rules_form.h"

#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"

#include <QGridLayout>
#include <QScopedValueRollback>

namespace dominoscope::app {

namespace {

enum RulesMode : std::uint8_t { kPractice, kHomework, kAsTheLesson };

} // namespace

RulesForm::RulesForm(Scope scope)
    : mode_(described(new QComboBox, tr("Practice or homework"),
                      tr("Homework on the web holds no answer and no reason"))),
      details_(new QWidget), tries_(described(new QSpinBox, tr("Tries that count"),
                                              tr("Later tries are listed, but do not change the result"))) {
    const QString prefix = scope == Scope::Lesson ? "lesson-rules-" : "page-rules-";
    mode_->setObjectName(prefix + "mode");
    mode_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mode_->addItems(scope == Scope::Lesson ? QStringList{tr("Practice"), tr("Homework")}
                                           : QStringList{tr("This page is practice"), tr("This page is homework")});
    if (scope == Scope::Page) mode_->addItem({});
    auto* grid = new QGridLayout(details_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    const auto tell = [this] {
        if (!showing_) emit edited(shownRules());
    };
    const auto addOffer = [&](const char* name, const QString& label, const QString& tip, bool Rules::*field) {
        auto* box = described(new Wrapping<QCheckBox>(label), label, tip);
        box->setObjectName(prefix + name);
        connect(box, &QCheckBox::toggled, this, tell);
        const auto at = static_cast<int>(offers_.size());
        grid->addWidget(box, at / 2, at % 2);
        offers_.emplace_back(box, field);
    };
    addOffer("hint", tr("Hint"), tr("Offer the hint, and a nudge after a wrong answer"), &Rules::offersHint);
    addOffer("show-me", tr("Show me"), tr("Offer a right answer"), &Rules::offersShowMe);
    addOffer("reason", tr("Reason"), tr("Offer Why?, and the proof of a right answer"), &Rules::offersReason);
    addOffer("patterns", tr("Patterns"), tr("Offer the ready-made colorings"), &Rules::offersPatterns);
    tries_->setObjectName(prefix + "tries");
    tries_->setRange(0, kMostTriesThatCount);
    tries_->setSpecialValueText(tr("All", "tries"));
    tries_->setKeyboardTracking(false);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tries_->accessibleName()), 1);
    row->addWidget(tries_);
    grid->addLayout(row, 2, 0, 1, 2);
    connect(tries_, &QSpinBox::valueChanged, this, tell);
    connect(mode_, &QComboBox::currentIndexChanged, this, [this](int mode) {
        if (showing_) return;
        emit edited(mode == kAsTheLesson ? std::nullopt
                                         : std::optional(mode == kHomework ? Rules::homework() : Rules()));
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(mode_);
    column->addWidget(details_);
}

Rules RulesForm::shownRules() const {
    Rules rules{.isHomework = mode_->currentIndex() == kHomework, .triesThatCount = tries_->value()};
    for (const auto& offer : offers_)
        rules.*offer.second = offer.first->isChecked();
    return rules;
}

void RulesForm::setRules(const std::optional<Rules>& rules, const Rules& lessons) {
    const QScopedValueRollback showing(showing_, true);
    const Rules shown = rules.value_or(lessons);
    mode_->setItemText(kAsTheLesson,
                       lessons.isHomework ? tr("As the lesson: homework") : tr("As the lesson: practice"));
    mode_->setCurrentIndex(!rules ? kAsTheLesson : (shown.isHomework ? kHomework : kPractice));
    details_->setVisible(rules.has_value());
    for (const auto& offer : offers_)
        offer.first->setChecked(shown.*offer.second);
    tries_->setValue(shown.triesThatCount);
}

} // namespace dominoscope::app
