#pragma once

#include "app/workspace/active_document.h"

#include <QGridLayout>
#include <QWidget>

namespace dominoscope::app {

/// The widgets for one group of a scene's controls. They are kept while the controls stay the same, so that a
/// slider can be dragged while the scene changes under it.
class ControlPanel : public QWidget {
    Q_OBJECT
public:
    ControlPanel(ActiveDocument& document, Control::Group group, const QString& title = {});

    /// Leaves out those that it is false for.
    std::function<bool(const Control&)> offers;

    void refresh();

private:
    struct Row {
        Control control;
        std::function<void(const Control&, const std::string& value)> show;
    };

    void build(const std::vector<Control>& controls);
    void addNumber(QGridLayout& grid, Row& row, const std::function<void(int)>& use);

    ActiveDocument& document_;
    Control::Group group_;
    QString title_;
    QWidget* content_ = nullptr;
    std::vector<Row> rows_;
    bool showing_ = false;
};

} // namespace dominoscope::app
