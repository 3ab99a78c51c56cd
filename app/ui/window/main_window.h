#pragma once

#include "app/ui/authoring/lesson_editor.h"
#include "app/ui/lessons/class_actions.h"
#include "app/ui/lessons/presenter.h"
#include "app/ui/panels/inspector.h"
#include "app/ui/panels/player_bar.h"
#include "app/ui/panels/sidebar.h"
#include "app/ui/tray/tray_panel.h"
#include "app/ui/window/export_actions.h"
#include "app/ui/window/file_actions.h"
#include "app/ui/window/recovery.h"
#include "app/ui/window/save_actions.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace dominoscope::app {

/// Lays out the panels and wires them together. It holds no logic of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Unsaved work is kept in `recoveryFolder`.
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] ActiveDocument& document() { return document_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] Canvas& canvas() { return *canvas_; }
    [[nodiscard]] Qt3dRenderer& renderer() { return renderer_; }
    [[nodiscard]] FileActions& files() { return *files_; }
    [[nodiscard]] AnswerSession& answers() { return *answers_; }
    [[nodiscard]] ExportActions& exports() { return *exports_; }
    [[nodiscard]] LessonPanel& lessons() { return *lessons_; }
    [[nodiscard]] LessonEditor& lessonEditor() { return *lessonEditor_; }
    [[nodiscard]] ClassActions& classes() { return *classes_; }
    [[nodiscard]] Outputs& outputs() { return *outputs_; }
    [[nodiscard]] bool isBusy() const { return jobs_->running() != nullptr || canvas_->isRefining(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Workbench bench() {
        return {*this, workspace_, document_, player_, *canvas_, renderer_, *banner_, *jobs_, *outputs_};
    }
    void buildMenus();
    void buildTeachMenu(QMenu* teach);
    void buildLayout();
    void showPanels();
    void showState();
    [[nodiscard]] QAction* actionNamed(const QString& name) const {
        return findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
    }

    Qt3dRenderer renderer_;
    Workspace workspace_;
    ActiveDocument document_;
    Player player_;
    Canvas* canvas_;
    Banner* banner_;
    Banner* recoveryBanner_;
    JobStrip* jobs_;
    std::unique_ptr<Outputs> outputs_;
    Sidebar* sidebar_;
    QToolBar* strip_;
    QToolBar* toolbar_ = nullptr;
    PlayerBar* playerBar_;
    AnswerSession* answers_;
    TrayPanel* tray_;
    Inspector* inspector_;
    LessonPanel* lessons_;
    std::unique_ptr<LessonEditor> lessonEditor_;
    QStackedWidget* side_;
    QWidget* right_ = nullptr;
    /// While a lesson is edited: the page's words, or its board.
    QTabBar* rightTabs_ = nullptr;
    QTabWidget* left_ = nullptr;
    /// Holds the banners, which may name files, so that the projector never shows them.
    QWidget* notices_ = nullptr;
    QSplitter* columns_;
    QWidget* lowerPanel_ = nullptr;
    std::unique_ptr<Recovery> recovery_;
    std::unique_ptr<FileActions> files_;
    std::unique_ptr<SaveActions> saves_;
    std::unique_ptr<ExportActions> exports_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<ClassActions> classes_;
};

} // namespace dominoscope::app
