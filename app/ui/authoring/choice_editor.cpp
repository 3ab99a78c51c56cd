#include "app/ui/authoring/choice_editor.h"

#include "app/language/phrases.h"
#include "app/ui/widgets/look.h"

namespace dominoscope::app {

ChoiceEditor::ChoiceEditor() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(3);
    grid_->addWidget(softLabel(tr("Tick each answer that is right.")), 0, 0, 1, 2);
}

void ChoiceEditor::addRow() {
    const auto number = static_cast<int>(rows_.size()) + 1;
    const Row row{described(new QCheckBox, tr("Answer %1 is right").arg(number), tr("This answer is right")),
                  described(new QLineEdit, tr("Answer %1").arg(number), tr("What the student can pick")),
                  described(new QLineEdit, tr("Reply %1").arg(number), tr("What a student who picks it is told"))};
    row.right->setObjectName(QString("choice-right-%1").arg(number));
    row.text->setObjectName(QString("choice-text-%1").arg(number));
    row.text->setPlaceholderText(row.text->accessibleName());
    row.reply->setPlaceholderText(tr("Your reply to it, if any"));
    grid_->addWidget(row.right, 2 * number - 1, 0);
    grid_->addWidget(row.text, 2 * number - 1, 1);
    grid_->addWidget(row.reply, 2 * number, 1);
    QWidget* before = rows_.empty() ? static_cast<QWidget*>(this) : rows_.back().reply;
    for (QWidget* field : std::initializer_list<QWidget*>{row.text, row.right, row.reply})
        setTabOrder(std::exchange(before, field), field);
    connect(row.right, &QCheckBox::toggled, this, &ChoiceEditor::edited);
    for (const QLineEdit* line : {row.text, row.reply})
        connect(line, &QLineEdit::textChanged, this, &ChoiceEditor::edited);
    for (QLineEdit* line : {row.text, row.reply})
        connect(line, &QLineEdit::editingFinished, line, [line] { line->home(false); });
    rows_.push_back(row);
}

void ChoiceEditor::setChoices(const std::vector<Choice>& choices) {
    const QSignalBlocker quiet(this);
    const std::size_t shown = std::max<std::size_t>(choices.size() + 1, 2);
    while (rows_.size() < shown)
        addRow();
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        const Choice choice = at < choices.size() ? choices[at] : Choice{};
        const Row& row = rows_[at];
        row.right->setChecked(choice.right);
        if (row.text->text() != toQString(choice.text)) row.text->setText(toQString(choice.text));
        if (row.reply->text() != toQString(choice.reply)) row.reply->setText(toQString(choice.reply));
        row.right->setVisible(at < shown);
        row.text->setVisible(at < shown);
        row.reply->setVisible(at < choices.size());
    }
}

std::vector<Choice> ChoiceEditor::choices() const {
    std::vector<Choice> all;
    all.reserve(rows_.size());
    for (const Row& row : rows_)
        all.push_back({row.text->text().toStdString(), row.reply->text().toStdString(), row.right->isChecked()});
    while (!all.empty() && all.back() == Choice{})
        all.pop_back();
    return all;
}

} // namespace dominoscope::app
