#pragma once

#include <QWidget>

namespace dominoscope::app {

/// A sentence, as large as fits up to a set size. It grows only for a text that would not fit at the smallest
/// size, so the board above it holds still.
class CaptionView : public QWidget {
    Q_OBJECT
public:
    CaptionView();

    void setText(const QString& text);
    /// A teacher's text, whose formulas are set.
    void setProse(const QString& prose);
    [[nodiscard]] const QString& text() const { return text_; }
    void setTextSize(int pixels, int lines = 2);
    /// As tall as the present text needs at this width, up to `mostLines`.
    void fitText(int pixels, int width, int mostLines);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeRoom();

    QString text_;
    /// Empty unless the text has a formula.
    QString html_;
    int pixels_ = 0;
    int usualHeight_ = 0;
};

} // namespace dominoscope::app
