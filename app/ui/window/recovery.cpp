#include "app/ui/window/recovery.h"

#include "app/input/import.h"

#include <QLocale>

namespace dominoscope::app {

Recovery::Recovery(const Workbench& bench, Banner& banner)
    : bench_(bench), orphans_(RecoveryFile::orphansIn(bench.workspace.recoveryFolder())) {
    bench_.jobs.watch(&reading_);
    if (orphans_.empty()) return;
    QStringList names;
    for (const auto& orphan : orphans_) {
        const QString name = orphan->origin().name;
        names << (!name.isEmpty() ? name : (orphan->path().endsWith("lesson") ? tr("a lesson") : tr("a board")));
    }
    constexpr int kMostNames = 6;
    const QString listed = names.mid(0, kMostNames).join(", ");
    const auto discard = [this] {
        for (const auto& orphan : std::exchange(orphans_, {}))
            orphan->remove();
    };
    banner.tell(tr("Dominoscope ended with unsaved work (%1): %2.")
                    .arg(QLocale().toString(QFileInfo(orphans_.back()->path()).lastModified(), QLocale::ShortFormat),
                         names.size() > kMostNames
                             ? tr("%1 and %2 more").arg(listed, numeral(names.size() - kMostNames))
                             : listed),
                {{tr("Restore it"), [this] { restoreNext(); }}, {tr("Discard it"), discard}});
}

void Recovery::restoreNext() {
    if (orphans_.empty()) {
        if (!complaints_.isEmpty()) bench_.banner.complain(complaints_.join('\n'));
        return;
    }
    reading_.start(
        tr("Restoring"),
        [importer = fileImporter(orphans_.front()->path())](const Job&) { return Result<Import>(importer({})); },
        [this](const Result<Import>& read) {
            std::unique_ptr<RecoveryFile> file = std::move(orphans_.front());
            orphans_.erase(orphans_.begin());
            if (read && read->source) {
                std::unique_ptr<OpenDocument> document =
                    read->lesson ? std::make_unique<OpenLesson>(*read->lesson, file->origin())
                                 : std::make_unique<OpenDocument>(read->source->document, file->origin());
                bench_.workspace.activate(bench_.workspace.add(std::move(document), std::move(file)));
            } else {
                complaints_ << messageOf(read ? read->source.error() : read.error(), file->path());
            }
            restoreNext();
        });
}

} // namespace dominoscope::app
