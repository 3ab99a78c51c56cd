#include "app/ui/canvas/annotation_dialog.h"

#include "app/scene/annotation_painter.h"
#include "app/tools/annotating.h"
#include "app/ui/widgets/look.h"

#include <QPushButton>

namespace dominoscope::app {

AnnotationDialog::AnnotationDialog(QWidget* parent, Annotation start, bool isNew, int step, int lastStep)
    : FormDialog(parent, toolThatDraws(start.kind).label, isNew ? tr("Add") : tr("Change")), start_(std::move(start)) {
    text_ = addText("words", tr("Words"), tr("What it says"), toQString(start_.text));
    text_->setMinimumWidth(fontMetrics().averageCharWidth() * 42);
    math_ =
        addToggle("math", tr("This is math, in TeX"),
                  tr("TikZ gets it between dollar signs, and other formats as nearly as plain text can"), start_.math);
    color_ = addChoice("color", tr("Color"), tr("These follow the figure's theme and style"), {});
    std::vector<std::pair<std::string, QString>> colors{
        {"", tr("Usual")},     {"ink", tr("Ink")},     {"bad", tr("Red")},    {"accent", tr("Blue")},
        {"good", tr("Green")}, {"focus", tr("Amber")}, {"laid", tr("Violet")}};
    if (std::none_of(colors.begin(), colors.end(), [&](const auto& each) { return each.first == start_.color; }))
        colors.emplace_back(start_.color, toQString(start_.color));
    for (const auto& color : colors) {
        QPixmap swatch(14, 14);
        swatch.fill(colorOf({.kind = start_.kind, .color = color.first}, currentTheme()));
        color_->addItem(swatch, color.second, toQString(color.first));
    }
    color_->setCurrentIndex(color_->findData(toQString(start_.color)));
    const bool isLimited = start_.firstStep > 0 || start_.lastStep != kLastStep;
    limited_ = addToggle("limited", tr("Only at some steps"), tr("Otherwise it shows at every step"), isLimited);
    const int most = std::max({lastStep, start_.firstStep, start_.lastStep == kLastStep ? 0 : start_.lastStep});
    first_ = addNumber("from", tr("From step"), tr("The first step that shows it"), isLimited ? start_.firstStep : step,
                       0, most);
    last_ = addNumber("to", tr("To step"), tr("The last step that shows it"), std::min(start_.lastStep, most), 0, most);
    note_ = addNote();
    offer(text_, start_.hasText());
    offer(math_, start_.hasText());
    offer(limited_, most > 0);
    if (!isNew) {
        const QPushButton* remove = buttons().addButton(tr("Delete"), QDialogButtonBox::DestructiveRole);
        connect(remove, &QPushButton::clicked, this, [this] {
            emit deleteAsked();
            reject();
        });
    }
    connect(this, &FormDialog::edited, this, &AnnotationDialog::refresh);
    refresh();
}

Annotation AnnotationDialog::annotation() const {
    Annotation made = start_;
    if (made.hasText()) {
        made.math = math_->isChecked();
        QString text = text_->text().trimmed();
        if (made.math && text.size() > 2 && text.startsWith('$') && text.endsWith('$')) text = text.mid(1).chopped(1);
        made.text = text.toStdString();
    }
    made.color = color_->currentData().toString().toStdString();
    made.firstStep = limited_->isChecked() ? first_->value() : 0;
    made.lastStep = limited_->isChecked() ? last_->value() : kLastStep;
    return made;
}

void AnnotationDialog::refresh() {
    offer(first_, limited_->isChecked());
    offer(last_, limited_->isChecked());
    const std::optional<Phrase> flaw = flawOf(annotation());
    buttons().button(QDialogButtonBox::Ok)->setEnabled(!flaw);
    const bool isBlank = start_.hasText() && text_->text().isEmpty();
    note_->setText(flaw && !isBlank ? tr("It needs %1.").arg(toQString(*flaw)) : QString());
}

} // namespace dominoscope::app
