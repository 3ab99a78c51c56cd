#pragma once

#include "app/output/figures/style.h"
#include "app/ui/widgets/form_dialog.h"

#include <QListWidget>

namespace dominoscope::app {

/// Edits a style, and loads and saves it. `edited` tells of each change.
class StyleDialog : public FormDialog {
    Q_OBJECT
public:
    StyleDialog(QWidget* parent, const Style& start);

    [[nodiscard]] const Style& chosen() const { return style_; }
    void load(const QString& path);
    void save(const QString& path);

private:
    StyleDialog(QWidget* parent, const Style& start, QListWidget* roles);
    void showStyle();
    void showColor();
    void paintSwatches();
    void takeFields();
    void pickColor();
    [[nodiscard]] QString role() const { return roles_->currentItem()->data(Qt::UserRole).toString(); }

    Style style_;
    QListWidget* roles_;
    QComboBox* corners_;
    QSpinBox* weight_;
    QLineEdit* color_;
    QLabel* note_;
    /// The fields are being filled in from the style.
    bool showing_ = false;
};

} // namespace dominoscope::app
