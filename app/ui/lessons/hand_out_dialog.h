#pragma once

#include "app/ui/widgets/form_dialog.h"
#include "core/teaching/lesson.h"

#include <QTableWidget>

namespace dominoscope::app {

/// Lists what each page of a lesson will do on the web, before it is written.
class HandOutDialog : public FormDialog {
    Q_OBJECT
public:
    HandOutDialog(QWidget* parent, Lesson lesson);

    /// The lesson as it is to go out.
    [[nodiscard]] Lesson handedOut() const;

private:
    void refresh();

    Lesson lesson_;
    QTableWidget* pages_;
    QCheckBox* homework_;
};

} // namespace dominoscope::app
