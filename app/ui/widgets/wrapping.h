#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QStyleOption>
#include <QStylePainter>

#include <algorithm>
#include <type_traits>

namespace dominoscope::app {

/// `text` with a line break wherever a line would be wider than `room`. Words stay whole.
[[nodiscard]] QString brokenToFit(const QString& text, const QFontMetrics& metrics, int room);

/// A check box or a push button whose words go on in another line, so that no language widens a panel.
template <class Button>
class Wrapping final : public Button {
public:
    explicit Wrapping(const QString& text) : Button(text) {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred, this->sizePolicy().controlType());
        policy.setHeightForWidth(true);
        this->setSizePolicy(policy);
    }

    [[nodiscard]] QSize minimumSizeHint() const override {
        return {std::min(Button::sizeHint().width(), sizeOf(textIn(0)).width() + frameWidth()),
                Button::sizeHint().height()};
    }
    [[nodiscard]] int heightForWidth(int width) const override {
        return Button::sizeHint().height() + sizeOf(textIn(width)).height() - sizeOf(this->text()).height();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionButton option;
        this->initStyleOption(&option);
        option.text = textIn(this->width());
        QStylePainter(this).drawControl(kIsCheckBox ? QStyle::CE_CheckBox : QStyle::CE_PushButton, option);
    }

private:
    static constexpr bool kIsCheckBox = std::is_same_v<Button, QCheckBox>;

    [[nodiscard]] QSize sizeOf(const QString& text) const {
        return this->fontMetrics().size(Qt::TextShowMnemonic, text);
    }
    [[nodiscard]] int frameWidth() const {
        return kIsCheckBox ? Button::sizeHint().width() - sizeOf(this->text()).width() : 10;
    }
    [[nodiscard]] QString textIn(int width) const {
        return brokenToFit(this->text(), this->fontMetrics(), width - frameWidth());
    }
};

} // namespace dominoscope::app
