#include "app/workspace/active_document.h"

#include "app/scenes/catalog.h"
#include "core/document/tray_edits.h"

namespace dominoscope::app {

using namespace std::chrono_literals;

ActiveDocument::ActiveDocument(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace_, &Workspace::activeChanged, this, &ActiveDocument::follow);
    connect(&building_, &JobRunner::abandoned, this, [this] {
        show(stoppedScene(document(),
                          {Card::Tone::Plain, tr("Stopped"), {tr("Edit the board or choose another view to go on.")}}));
    });
    follow();
}

void ActiveDocument::follow() {
    disconnect(following_);
    following_ = connect(&editor(), &Editor::changed, this, [this](Editor::Effect effect) {
        if (effect == Editor::Effect::Camera)
            emit cameraChanged();
        else if (effect == Editor::Effect::View)
            emit viewChanged();
        else if (effect == Editor::Effect::Annotations)
            emit workChanged();
        else
            rebuild(effect == Editor::Effect::Stroke ? Cause::Stroke : Cause::Change);
    });
    scene_ = draftScene(document());
    builtFor_ = sortOf(document());
    rebuild(Cause::Switch);
    emit switched();
}

void ActiveDocument::setSettings(const Settings& changed, const QString& name) const {
    Document next = document();
    for (const auto& setting : changed)
        next.view.settings[setting.first] = setting.second;
    editor().apply(std::move(next), name);
}

ActiveDocument::Sort ActiveDocument::sortOf(const Document& document) {
    return {document.subject.kind(), setting::kStory.in(document.view.settings), trayOf(document.subject)};
}

bool ActiveDocument::applies(const Control& control) const {
    if (!isStale()) return true;
    return control.group == Control::Group::Subject ? builtFor_.kind == subject().kind()
                                                    : builtFor_ == sortOf(document());
}

void ActiveDocument::use(const Control& control, int value) const {
    if (!applies(control)) return;
    if (!control.entry.isEmpty()) return emit entryAsked(control.entry);
    if (control.change) {
        Editor::Change change = [edit = control.change, value, kind = subject().kind()](Document document,
                                                                                        const Job& job) {
            // A change that waited before this one may have made another kind of thing of it.
            return document.subject.kind() == kind ? edit(std::move(document), value, job) : document;
        };
        const Editor::UndoStep step{control.label,
                                    control.kind == Control::Kind::Number ? toQString(control.key) : QString(), true};
        return control.group == Control::Group::Subject ? browse(std::move(change), step)
                                                        : editor().change(std::move(change), step);
    }
    if (control.kind == Control::Kind::Toggle)
        return setSettings({{control.key, settingText(value != 0)}}, control.label);
    setSettings(
        {{control.key, control.kind == Control::Kind::Choice ? control.options[value].value : settingText(value)}},
        control.label);
}

void ActiveDocument::browse(Editor::Change change, const Editor::UndoStep& step) const {
    editor().change(std::move(change), step,
                    [&workspace = workspace_, &from = workspace_.active(), name = step.name](Document next) {
                        workspace.browse(from, std::move(next), name);
                    });
}

void ActiveDocument::show(std::shared_ptr<const Scene> scene) {
    scene_ = std::move(scene);
    builtFor_ = sortOf(document());
    draft_.reset();
    emit sceneChanged();
}

void ActiveDocument::rebuild(Cause cause) {
    draft_.reset();
    const Glimpse glimpse = [this, build = ++builds_](std::shared_ptr<const Scene> soFar) {
        QMetaObject::invokeMethod(this, [this, build, soFar = std::move(soFar)] {
            if (build != builds_ || !isStale()) return;
            draft_ = soFar;
            emit sceneChanged();
        });
    };
    building_.start(
        tr("Working it out"),
        [snapshot = document(), glimpse](const Job& job) { return buildScene(snapshot, job, glimpse); },
        [this, afterStroke = cause == Cause::Stroke](SceneResult built) {
            if (!built)
                return show(stoppedScene(document(),
                                         {Card::Tone::Bad, tr("Nothing to show"), {sentence(built.error().why())}}));
            {
                const QSignalBlocker quiet(this);
                editor().setStep(
                    std::min(afterStroke ? (*built)->handling.stepAfterEdit : view().step, (*built)->stepCount()));
            }
            show(std::move(*built));
        });
    constexpr int kQuickArea = 100'000;
    if (!building_.finishWithin(subject().board().area() < kQuickArea ? 12ms : 0ms)) {
        // After a switch, the scene is the bare board already.
        if (subject().drawing() != nullptr && cause != Cause::Switch) {
            std::unique_ptr<Scene> draft = draftScene(document());
            // The last scene's tools are for another story, or for another kind of thing.
            if (builtFor_.story == sortOf(document()).story && builtFor_.kind == subject().kind())
                draft->handling = scene_->handling;
            draft_ = std::move(draft);
        }
        emit sceneChanged();
    }
    emit workChanged();
}

} // namespace dominoscope::app
