#pragma once

#include "app/paint/theme.h"
#include "app/ui/panels/sidebar.h"
#include "app/workspace/job_runner.h"

namespace dominoscope::app {

/// Draws the side list's lessons and examples off the GUI thread, each when it first comes into view.
class LibraryPictures : public QObject {
public:
    explicit LibraryPictures(Sidebar& sidebar);

    void add(QAction* entry, const QString& path);

private:
    void drawNext();

    Sidebar& sidebar_;
    QHash<QAction*, QString> paths_;
    QHash<QAction*, const Theme*> drawnIn_;
    JobRunner drawing_;
};

} // namespace dominoscope::app
