#include "app/workspace/open_document.h"

#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "app/output/files/writing.h"

namespace dominoscope::app {

OpenDocument::OpenDocument(Document document, Origin origin)
    : editor_(std::move(document)), origin_(std::move(origin)) {
    connect(&editor_, &Editor::failed, this, &OpenDocument::failed);
    connect(&editor_, &Editor::noted, this, &OpenDocument::noted);
    connect(&editor_, &Editor::changed, this, [this](Editor::Effect effect) {
        if (effect >= Editor::Effect::Annotations) noteChange();
    });
    connect(&editor_, &Editor::strokeEnded, this, &OpenDocument::noteChange);
    connect(&saving_, &JobRunner::abandoned, this, [this] {
        history().resetClean();
        noteChange();
    });
}

OpenDocument::~OpenDocument() {
    releaseRecoveryFile();
}

Snapshot OpenDocument::snapshot() const {
    return [copy = editor_.document()] { return writeDocument(copy); };
}

OpenDocument::Proofreader OpenDocument::proofreader() const {
    return [](std::string_view text) { return checkFileSize(std::ssize(text)); };
}

void OpenDocument::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    noteChange();
}

void OpenDocument::keepIn(std::unique_ptr<RecoveryFile> file) {
    recovery_ = std::move(file);
    connect(recovery_.get(), &RecoveryFile::failed, this, &OpenDocument::failed);
    noteChange();
}

void OpenDocument::noteChange() {
    if (!recovery_) return;
    if (isUnsaved())
        recovery_->keep([this] { return snapshot(); }, origin_);
    else
        recovery_->remove();
    emit stateChanged();
}

void OpenDocument::discard() {
    finishSaving();
    if (recovery_) recovery_->remove();
    recovery_.reset();
}

void OpenDocument::saveTo(const QString& path) {
    // An older save must not land on top of this one.
    finishSaving();
    editor_.endStroke();
    prepareToSaveTo(path);
    // The clean state is the one that is being written, whatever is edited meanwhile.
    history().setClean();
    saving_.start(
        tr("Saving"),
        [snapshot = snapshot(), proofread = proofreader(), path](const Job& job) {
            const std::string text = snapshot();
            job.poll();
            return proofread(text).and_then([&] { return writeFile(path, text); }).map([&] {
                return FileStamp::of(path);
            });
        },
        [this, file = QFileInfo(path)](const Result<FileStamp>& written) {
            if (written) {
                origin_ = {Origin::Kind::Saved,     file.fileName(), file.absoluteFilePath(),
                           file.absoluteFilePath(), *written,        origin_.input,
                           origin_.answer};
                emit saved(origin_.path);
            } else {
                history().resetClean();
                emit failed(tr("Not saved, and the old file is unchanged. %1")
                                .arg(messageOf(written.error(), file.filePath())));
            }
            noteChange();
        });
    saving_.finishWithin(std::chrono::milliseconds(20));
}

} // namespace dominoscope::app
