#pragma once

#include "app/scene/tool.h"
#include "app/workspace/job_runner.h"

#include <QUndoStack>

#include <deque>

namespace dominoscope::app {

/// A document with its undo stack. Every change of its subject is an undo step, and no change of its view is.
class Editor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<Result<Document>(Document, const Job&)>;
    struct UndoStep {
        QString name;
        /// Changes that wait in a row with one key are made only once: the last.
        QString mergeKey = {};
        /// Any other change that takes work off the board gets a note.
        bool isMeantToLift = false;
    };
    enum class Effect : std::uint8_t { Camera, View, Annotations, Scene, Stroke };

    explicit Editor(Document document);
    ~Editor() override;

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    /// A stroke is on the board, and not yet in the history.
    [[nodiscard]] bool isInStroke() const { return beforeStroke_.has_value(); }
    [[nodiscard]] bool wasEdited() const { return isInStroke() || history_.count() > 0; }
    [[nodiscard]] JobRunner& job() { return changing_; }

    /// Without a history of its own, whoever listens to `changed` keeps one, by `lastStep`.
    void setKeepsHistory(bool keeps) { keepsHistory_ = keeps; }
    [[nodiscard]] const UndoStep& lastStep() const { return lastStep_; }

    void setStep(int step);
    void setCamera(const Camera& camera);
    void apply(Document next, const QString& name);
    /// An undo step that leaves the view and the scene as they are.
    void annotate(Annotations annotations, const QString& name);
    /// Works the next document out off the GUI thread, and applies it or gives it to `take`. Changes are made in order.
    void change(Change change, const UndoStep& step, std::function<void(Document)> take = {});
    /// Gives up the changes that are still being worked out.
    void dropPending();
    /// Starts afresh, with no history.
    void restart(Document document);

    /// A gesture's moves up to `endStroke` are one undo step. False if the tool has no use for the cell.
    bool beginStroke(const Tool& tool, Cell cell, bool goesOn = false);
    [[nodiscard]] bool isDragging() const { return static_cast<bool>(gesture_); }
    void dragTo(Cell cell);
    void endStroke();

    void undo();
    void redo();

signals:
    void changed(dominoscope::app::Editor::Effect effect);
    void strokeEnded();
    void failed(const QString& message);
    void noted(const QString& message);

private:
    class Command;
    class AnnotationCommand;
    struct Pending {
        Change change;
        UndoStep step;
        std::function<void(Document)> take;
    };

    void touch(Cell from, Cell to);
    void runFirstPending();
    void applyChange(Document next, const UndoStep& step);
    void announce(Effect effect);
    [[nodiscard]] Effect effectOf(int step) const;

    Document document_;
    Gesture gesture_;
    Cell lastCell_;
    UndoStep stroke_;
    int strokes_ = 0;
    UndoStep lastStep_;
    bool keepsHistory_ = true;
    std::optional<Document> beforeStroke_;
    std::deque<Pending> pending_;
    QUndoStack history_;
    JobRunner changing_;
};

} // namespace dominoscope::app
