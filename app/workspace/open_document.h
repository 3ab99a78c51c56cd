#pragma once

#include "app/workspace/editor.h"
#include "app/workspace/recovery_file.h"

namespace dominoscope::app {

/// One thing that is open, with its file, its history and its recovery file. As it is, it holds a subject.
class OpenDocument : public QObject {
    Q_OBJECT

public:
    OpenDocument(Document document, Origin origin);
    ~OpenDocument() override;

    /// What is on the board.
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] const Subject& subject() const { return editor_.document().subject; }
    /// The changes that Save stores.
    [[nodiscard]] virtual QUndoStack& history() { return editor_.history(); }
    /// What the window's Undo and Redo act on.
    [[nodiscard]] virtual QUndoStack& undoable() { return editor_.history(); }
    virtual void undo() { editor_.undo(); }
    virtual void redo() { editor_.redo(); }
    [[nodiscard]] virtual QString extension() const { return "dominoscope"; }

    [[nodiscard]] const Origin& origin() const { return origin_; }
    void setOrigin(Origin origin);
    [[nodiscard]] const QString& name() const { return origin_.name; }
    [[nodiscard]] const QString& path() const { return origin_.path; }

    /// What is open is not what is stored, if it is stored at all.
    [[nodiscard]] bool isUnsaved() { return hasEdits() || saving_.busy() || fileHasChanged(); }
    [[nodiscard]] virtual bool hasEdits() { return !history().isClean() || editor_.isInStroke(); }
    /// Someone else has written or removed its file.
    [[nodiscard]] bool fileHasChanged() const { return !path().isEmpty() && FileStamp::of(path()) != origin_.stamp; }
    /// It is more than an example as it came, so it stays open until it is closed.
    [[nodiscard]] bool isUsers() {
        return origin_.kind != Origin::Kind::Example || editor_.wasEdited() || history().count() > 0;
    }

    void saveTo(const QString& path);
    void finishSaving() { saving_.finishWithin(std::chrono::hours(1)); }
    [[nodiscard]] JobRunner& savingJob() { return saving_; }

    /// From now on, `file` holds whatever is unsaved.
    void keepIn(std::unique_ptr<RecoveryFile> file);
    [[nodiscard]] const RecoveryFile* recoveryFile() const { return recovery_.get(); }
    /// Gives up what is unsaved.
    void discard();
    /// Brings the recovery file and the marks of unsaved work up to date.
    void noteChange();

signals:
    /// Its name, or whether it is saved.
    void stateChanged();
    void saved(const QString& path);
    void failed(const QString& message);
    void noted(const QString& message);

protected:
    virtual void prepareToSaveTo(const QString& /*path*/) {}
    [[nodiscard]] virtual Snapshot snapshot() const;
    /// Refuses a text that could not be opened again, so that it does not pass for saved. Runs on any thread.
    using Proofreader = Result<void> (*)(std::string_view text);
    [[nodiscard]] virtual Proofreader proofreader() const;
    /// Its last write needs `snapshot`, so a class that overrides that ends with this.
    void releaseRecoveryFile() { recovery_.reset(); }

private:
    Editor editor_;
    Origin origin_;
    JobRunner saving_;
    std::unique_ptr<RecoveryFile> recovery_;
};

} // namespace dominoscope::app
