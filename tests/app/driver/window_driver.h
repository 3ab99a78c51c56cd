#pragma once

#include "app/paint/layout.h"
#include "app/ui/window/main_window.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>
#include <QTest>

namespace dominoscope::testing {

using namespace app;

/// A folder of its own, in which the real program can be run.
class Folder {
public:
    struct Run {
        int status = -1;
        QByteArray out;
        QByteArray err;
    };

    [[nodiscard]] QString path(const QString& name = {}) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] QByteArray read(const QString& name) const;
    /// Without a display.
    Run run(const QStringList& arguments, const QByteArray& input = {}) const {
        return runTool(DOMINOSCOPE_PROGRAM, arguments, input);
    }
    Run runTool(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const;

private:
    QTemporaryDir folder_;
};

/// The real window, worked by mouse and keys.
class WindowDriver : public Folder {
public:
    explicit WindowDriver(const QString& source = {}, const QString& recoveryFolder = {});
    ~WindowDriver();

    MainWindow window;
    ActiveDocument& document = window.document();
    Canvas& canvas = window.canvas();

    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name) const {
        auto* found = window.findChild<Widget*>(name);
        if (found == nullptr) qFatal("nothing is named %s", qPrintable(name));
        return *found;
    }

    [[nodiscard]] OpenDocument& active() { return window.workspace().active(); }
    /// The side list's rows for open work, with their unsaved marks.
    [[nodiscard]] QStringList yours();
    /// Clicks the side list's row with this text, or the cross at its end.
    void pick(const QString& text, bool cross = false);
    /// Runs `action`, and presses the buttons with these labels in the questions that it asks. Gives their texts.
    QStringList answering(QStringList labels, const std::function<void()>& action);

    /// Waits for every job.
    void settle();
    void open(const QString& source);
    void paste(const QString& text);
    void trigger(const QString& action);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void push(const QString& button);
    void pushLabeled(const QString& text);
    void choose(const QString& box, const QString& value);
    /// In the lesson editor.
    void setTask(const QString& label);
    [[nodiscard]] QPoint pixelOf(QPointF units) const { return canvas.viewport().toPixels(units).toPoint(); }
    void hover(QPointF units);
    void click(QPointF units);
    /// Rows and columns count from 1 here, as on the screen.
    void clickCell(int row, int column) { click(layoutOf(document.subject().board()).centerOf({row - 1, column - 1})); }
    void drag(Cell from, Cell to);

    [[nodiscard]] QString board() const { return sketchOf(document.subject().board()); }
    [[nodiscard]] QString verdict() const { return find<CardView>("verdict").card().headline; }
    [[nodiscard]] QString caption() const { return find<CaptionView>("caption").text(); }
    [[nodiscard]] QString banner() const { return find<Banner>("banner").message(); }
    /// Waits for the fine picture of a solid that is at rest.
    [[nodiscard]] QImage picture() const;
};

[[nodiscard]] int pixelsLike(const QImage& image, const QColor& color);
/// The share of pixels that differ plainly, after both pictures are halved to forgive their edges.
[[nodiscard]] double shareThatDiffers(const QImage& one, const QImage& other);

} // namespace dominoscope::testing
