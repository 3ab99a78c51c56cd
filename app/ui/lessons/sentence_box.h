#pragma once

#include <QPlainTextEdit>

namespace dominoscope::app {

/// For a few sentences: a student's why, or a teacher's comment. It takes no more than a hand-in holds.
class SentenceBox : public QPlainTextEdit {
    Q_OBJECT
public:
    SentenceBox(const QString& name, const QString& label, const QString& tip, int lines);

    /// Emits nothing, and leaves the cursor if the text is the same.
    void showText(const std::string& text);

signals:
    void written(const std::string& text);
};

} // namespace dominoscope::app
