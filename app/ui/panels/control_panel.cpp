#include "app/ui/panels/control_panel.h"

#include "app/ui/widgets/grouped_choice.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace dominoscope::app {

namespace {

/// A long one takes two lines, and leaves the room to what it names.
QLabel* labelFor(const Control& control) {
    auto* label = new QLabel;
    label->setText(brokenToFit(control.label, label->fontMetrics(), label->fontMetrics().height() * 13 / 2));
    return label;
}

} // namespace

ControlPanel::ControlPanel(ActiveDocument& document, Control::Group group, const QString& title)
    : document_(document), group_(group), title_(title) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void ControlPanel::refresh() {
    std::vector<Control> controls;
    for (const Control& control : document_.scene()->controls) {
        if (control.group == group_ && (!offers || offers(control))) controls.push_back(control);
    }
    const auto same = [](const Control& control, const Row& row) {
        return control.key == row.control.key && control.label == row.control.label &&
               control.options == row.control.options;
    };
    const bool isNew = !std::equal(controls.begin(), controls.end(), rows_.begin(), rows_.end(), same);
    if (isNew) build(controls);
    const Options options(document_.view().settings, controls);
    showing_ = true;
    for (std::size_t at = 0; at < controls.size(); ++at) {
        rows_[at].control = controls[at];
        // Such a value comes with the scene, and one that is on its way must not be overwritten by the last.
        const bool isPending =
            controls[at].change && !isNew && (document_.isStale() || document_.editor().job().busy());
        if (rows_[at].show && !isPending) rows_[at].show(controls[at], options.valueOf(controls[at]));
    }
    showing_ = false;
    setVisible(!controls.empty());
}

void ControlPanel::addNumber(QGridLayout& grid, Row& row, const std::function<void(int)>& use) {
    const Control& control = row.control;
    auto* box = described(new QSpinBox, control.label, control.tip);
    box->setObjectName(toQString(control.key));
    box->setKeyboardTracking(false);
    box->setSpecialValueText(control.leastLabel);
    connect(box, &QSpinBox::valueChanged, this, use);
    const int line = grid.rowCount();
    grid.addWidget(labelFor(control), line, 0);
    QSlider* slider = nullptr;
    if (control.sliderEnd > 0) {
        slider = described(new QSlider(Qt::Horizontal), control.label, control.tip);
        slider->setPageStep(1);
        connect(slider, &QSlider::valueChanged, this, use);
        box->setFixedWidth(fontMetrics().horizontalAdvance("00000") + 26);
        grid.addWidget(slider, line, 1);
    }
    grid.addWidget(box, line, slider != nullptr ? 2 : 1, 1, slider != nullptr ? 1 : 2);
    row.show = [box, slider](const Control& now, const std::string& value) {
        const int number = toQString(value).toInt();
        if (box->minimum() != now.least || box->maximum() != now.most) box->setRange(now.least, now.most);
        if (box->value() != number) box->setValue(number);
        if (slider == nullptr || slider->isSliderDown()) return;
        slider->setRange(now.least, std::min(now.most, std::max(now.sliderEnd, number)));
        slider->setValue(number);
    };
}

void ControlPanel::build(const std::vector<Control>& controls) {
    const QString focused = content_ != nullptr && content_->isAncestorOf(window()->focusWidget())
                                ? window()->focusWidget()->objectName()
                                : QString();
    if (content_ != nullptr) {
        // The widget whose signal led here must outlive this call, but not act again or be found.
        for (QWidget* old : content_->findChildren<QWidget*>()) {
            old->disconnect(this);
            old->setObjectName({});
        }
        content_->hide();
        content_->deleteLater();
    }
    content_ = new QWidget;
    auto* grid = new QGridLayout(content_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(7);
    if (!title_.isEmpty()) grid->addWidget(heading(title_), 0, 0, 1, 3);
    rows_.clear();
    QHBoxLayout* keys = nullptr;
    for (const Control& control : controls) {
        const std::function<void(int)> use = [this, at = rows_.size()](int value) {
            if (!showing_) document_.use(Control(rows_[at].control), value);
        };
        Row& row = rows_.emplace_back(Row{control, {}});
        const int line = grid->rowCount();
        QWidget* widget = nullptr;
        if (control.kind == Control::Kind::Number) {
            addNumber(*grid, row, use);
            continue;
        }
        if (control.kind == Control::Kind::Toggle) {
            auto* box = new Wrapping<QCheckBox>(control.label);
            connect(box, &QCheckBox::toggled, this, use);
            row.show = [box](const Control&, const std::string& value) { box->setChecked(value == "on"); };
            widget = box;
        } else if (control.kind == Control::Kind::Choice) {
            auto* box = new GroupedChoice;
            for (const Control::Option& option : control.options)
                box->addChoice(option.heading, option.label, toQString(option.value));
            connect(box, &GroupedChoice::picked, this, use);
            row.show = [box](const Control&, const std::string& value) {
                box->setCurrentIndex(box->findData(toQString(value)));
            };
            grid->addWidget(labelFor(control), line, 0);
            widget = box;
        } else {
            auto* button = new Wrapping<QPushButton>(
                control.shortcut.isEmpty() ? control.label : control.label + " (" + control.shortcut + ")");
            connect(button, &QPushButton::clicked, this, use);
            widget = button;
        }
        widget->setObjectName(toQString(control.key));
        constexpr int kShortLabel = 6;
        if (!control.shortcut.isEmpty() && control.label.size() <= kShortLabel) {
            if (keys == nullptr) {
                keys = new QHBoxLayout;
                keys->setSpacing(4);
                grid->addLayout(keys, line, 0, 1, 3);
            }
            widget->setMinimumWidth(fontMetrics().height() * 3);
            keys->addWidget(described(widget, control.label, control.tip));
            continue;
        }
        const int first = control.kind == Control::Kind::Choice ? 1 : 0;
        grid->addWidget(described(widget, control.label, control.tip), line, first, 1, 3 - first);
    }
    layout()->addWidget(content_);
    content_->show();
    if (auto* again = content_->findChild<QWidget*>(focused); again != nullptr && !focused.isEmpty()) again->setFocus();
}

} // namespace dominoscope::app
