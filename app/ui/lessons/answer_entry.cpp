#include "app/ui/lessons/answer_entry.h"

#include "app/language/phrases.h"
#include "app/paint/prose.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/prose_label.h"

#include <QPainter>

namespace dominoscope::app {

namespace {

/// A button cannot wrap its text, so a label inside it does.
class WrappingButton final : public QPushButton {
public:
    explicit WrappingButton(const QString& text) {
        auto* inside = new QVBoxLayout(this);
        inside->setContentsMargins(10, 6, 10, 6);
        auto* label = new QLabel;
        showProse(*label, text);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setWordWrap(true);
        inside->addWidget(label);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }
    /// Where no verdict follows a pick, this is all that shows it.
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        if (!isChecked()) return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(currentTheme().accent, 2));
        painter.setBrush(currentTheme().accentFill);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }
    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {40, layout()->minimumSize().height()}; }
};

} // namespace

AnswerEntry::AnswerEntry(const QString& name, QBoxLayout::Direction direction)
    : name_(name), number_(described(new QLineEdit, tr("Your answer"), tr("Type a number and press Enter"))),
      check_(described(new QPushButton(tr("Check")), tr("Check"), tr("Judge your answer"))),
      choices_(new QBoxLayout(direction)) {
    number_->setObjectName(name + "-number");
    number_->setPlaceholderText(tr("Your answer"));
    number_->setMaxLength(1000);
    check_->setObjectName(name + "-check");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(choices_);
    row->addWidget(number_);
    row->addWidget(check_);
    connect(number_, &QLineEdit::textChanged, this, &AnswerEntry::typed);
    connect(number_, &QLineEdit::returnPressed, this, &AnswerEntry::checkAsked);
    connect(check_, &QPushButton::clicked, this, &AnswerEntry::checkAsked);
    hide();
}

void AnswerEntry::setTextSize(int pixels) {
    const QString style = QString("* { font-size: %1px; }").arg(pixels);
    if (styleSheet() != style) setStyleSheet(style);
}

void AnswerEntry::listChoices(const QStringList& texts) {
    if (std::exchange(texts_, texts) == texts) return;
    qDeleteAll(std::exchange(buttons_, {}));
    for (const QString& text : texts) {
        const auto at = static_cast<int>(buttons_.size());
        auto* button = described(new WrappingButton(text), plainOf(text), tr("Pick this answer"));
        button->setObjectName(QString("%1-choice-%2").arg(name_).arg(at));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, at] { emit chosen(at); });
        choices_->addWidget(button);
        buttons_ << button;
    }
}

void AnswerEntry::offer(const Task* task, const PageTry& tried, bool waitsForCheck) {
    QStringList texts;
    for (const Phrase& choice : choicesOf(task != nullptr ? *task : Task()))
        texts << toQString(choice);
    listChoices(texts);
    for (int at = 0; at < buttons_.size(); ++at)
        buttons_[at]->setChecked(at == tried.choice);
    const bool takesNumber = task != nullptr && toolFor(*task) == TaskTool::Number;
    const QSignalBlocker quiet(number_);
    if (number_->text() != toQString(tried.number)) number_->setText(toQString(tried.number));
    number_->setVisible(takesNumber);
    const bool checks = takesNumber || (task != nullptr && waitsForCheck);
    check_->setVisible(checks);
    qobject_cast<QBoxLayout*>(layout())->setStretchFactor(choices_, buttons_.isEmpty() ? 0 : 1);
    // Below a column of choices, and otherwise in line.
    const bool isBelow = !takesNumber && choices_->direction() == QBoxLayout::TopToBottom;
    qobject_cast<QBoxLayout*>(layout())->setDirection(isBelow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    setVisible(checks || !buttons_.isEmpty());
}

} // namespace dominoscope::app
