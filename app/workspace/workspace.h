#pragma once

#include "app/workspace/open_lesson.h"

#include <QFileSystemWatcher>

namespace dominoscope::app {

/// All that is open. Opening one thing replaces no other: only an example that was left as it came closes by itself.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Unsaved work is kept in `recoveryFolder`.
    explicit Workspace(const QString& recoveryFolder);
    ~Workspace() override;

    /// In the order of opening. There is always one.
    [[nodiscard]] const QList<OpenDocument*>& documents() const { return documents_; }
    [[nodiscard]] OpenDocument& active() const { return *active_; }
    [[nodiscard]] const QString& recoveryFolder() const { return recoveryFolder_; }
    /// The latest to be opened that has this key, or null.
    [[nodiscard]] OpenDocument* find(const QString& key) const;

    /// Takes it in without showing it. If it comes from a recovery file, that file stays its own.
    template <class Kind>
    Kind& add(std::unique_ptr<Kind> document, std::unique_ptr<RecoveryFile> recovery = {}) {
        adopt(*document, std::move(recovery));
        return *document.release();
    }
    /// Adds it and shows it. An earlier opening of the same thing gives way, unless it holds work.
    OpenDocument& open(Document document, Origin origin = {});
    OpenLesson& open(Lesson lesson, Origin origin = {});
    /// Shows what `from` leads to, such as another size or case: in its place if nothing is lost by that. On a lesson's
    /// page, it is an edit.
    void browse(OpenDocument& from, Document next, const QString& stepName = {});

    void activate(OpenDocument& document);
    /// Gives up what is unsaved in it.
    void close(OpenDocument& document);

signals:
    void added(dominoscope::app::OpenDocument* document);
    void activeChanged();
    /// Which documents there are, their names, or whether they are saved.
    void listChanged();
    void changedOutside(dominoscope::app::OpenDocument* document);

private:
    void adopt(OpenDocument& document, std::unique_ptr<RecoveryFile> recovery);
    void show(OpenDocument& added);
    [[nodiscard]] QString unusedName(const Origin& origin) const;
    void watchFiles();

    QString recoveryFolder_;
    QList<OpenDocument*> documents_;
    OpenDocument* active_ = nullptr;
    QFileSystemWatcher watcher_;
    /// Each file as it was last seen, so that a change is told once.
    std::map<QString, FileStamp> seen_;
    QTimer settling_;
};

/// Makes these the files that `watcher` follows, even when one is replaced by renaming.
void watchOnly(QFileSystemWatcher& watcher, const QStringList& files);

} // namespace dominoscope::app
