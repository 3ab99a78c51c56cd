#pragma once

#include "app/ui/answer/answer_session.h"
#include "core/pieces/tray/tray_text.h"

namespace dominoscope::app {

/// Opening, pasting and copying.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(const Workbench& bench, AnswerSession& answers);

    void addFileEntries(QMenu* menu);
    void addClipboardEntries(QMenu* menu);

    void open(const QString& source, const SourceOptions& options = {});
    void bring(const std::vector<Importer>& importers, const SourceOptions& options = {});
    void remember(const QString& path);

signals:
    /// Some of these files are hand-ins.
    void handedIn(const QStringList& paths);

private:
    void show(Import imported, const Importer& importer, const SourceOptions& options);
    /// Fills the tray of the board at hand.
    void bringPieces(const std::vector<Importer>& importers);
    void usePieces(const pieces::TrayReading& reading);
    /// Goes back to the board at hand, even if it has closed by then, and gives it the pieces.
    [[nodiscard]] Banner::Choice choiceOfPieces(const pieces::TrayReading& reading);
    /// Says in the banner what the reader assumed, and offers the other readings.
    void tellReading(const Source& source, const Importer& importer, const SourceOptions& options,
                     std::vector<Banner::Choice> choices);

    Workbench bench_;
    AnswerSession& answers_;
    JobRunner reading_;
};

} // namespace dominoscope::app
