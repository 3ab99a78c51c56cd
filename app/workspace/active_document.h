#pragma once

#include "app/scene/scene.h"
#include "app/workspace/workspace.h"

namespace dominoscope::app {

/// Whichever document is active, with its scene. Panels follow this, and need not know when another is opened.
class ActiveDocument : public QObject {
    Q_OBJECT

public:
    explicit ActiveDocument(Workspace& workspace);

    [[nodiscard]] Editor& editor() const { return workspace_.active().editor(); }
    [[nodiscard]] const Document& document() const { return editor().document(); }
    [[nodiscard]] const Subject& subject() const { return document().subject; }
    [[nodiscard]] const View& view() const { return document().view; }

    /// The last scene that was built. While `isStale`, it is of an earlier state, but never of another document.
    [[nodiscard]] const std::shared_ptr<const Scene>& scene() const { return scene_; }
    [[nodiscard]] bool isStale() const { return building_.busy(); }
    /// What the canvas draws: the scene, or the bare board while its scene is being built.
    [[nodiscard]] const Scene& shown() const { return draft_ ? *draft_ : *scene_; }
    [[nodiscard]] int step() const { return std::min(view().step, scene_->stepCount()); }
    [[nodiscard]] JobRunner& job() { return building_; }

    void setStep(int step) const { editor().setStep(std::clamp(step, 0, isStale() ? kLastStep : scene_->stepCount())); }
    void setCamera(const Camera& camera) const { editor().setCamera(camera); }
    /// `name` is that of the undo step, should they clear some work.
    void setSettings(const Settings& changed, const QString& name = {}) const;
    /// False for a control of a stale scene that was built for another story, tray or kind of subject.
    [[nodiscard]] bool applies(const Control& control) const;
    /// Does what a control stands for, with a toggle's 0 or 1, a choice's index, or a number.
    void use(const Control& control, int value) const;
    /// Works out another thing to look at from this one, such as another size or case.
    void browse(Editor::Change change, const Editor::UndoStep& step) const;

signals:
    void sceneChanged();
    void viewChanged();
    void cameraChanged();
    /// The subject may have changed.
    void workChanged();
    /// Another document is active.
    void switched();
    /// A control stands for the menu entry of this name.
    void entryAsked(const QString& name) const;

private:
    enum class Cause : std::uint8_t { Switch, Stroke, Change };

    /// What a scene's controls take for granted.
    struct Sort {
        std::string_view kind;
        std::string story;
        pieces::Tray tray;
        friend bool operator==(const Sort&, const Sort&) = default;
    };

    [[nodiscard]] static Sort sortOf(const Document& document);
    void follow();
    void rebuild(Cause cause);
    void show(std::shared_ptr<const Scene> scene);

    Workspace& workspace_;
    QMetaObject::Connection following_;
    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const Scene> draft_;
    Sort builtFor_;
    /// Tells a glimpse of the scene at hand from one of an earlier scene.
    std::int64_t builds_ = 0;
    JobRunner building_;
};

} // namespace dominoscope::app
