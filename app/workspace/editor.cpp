#include "app/workspace/editor.h"

#include "app/language/phrases.h"
#include "app/workspace/grid_patch.h"
#include "app/workspace/list_patch.h"
#include "core/document/edits.h"
#include "core/document/tray_edits.h"

namespace dominoscope::app {

/// Holds the document on the other side of a step that has been taken, and swaps it with the open one.
class Editor::Command : public QUndoCommand {
public:
    Command(Editor& editor, Document before, const QString& name, Effect effect)
        : QUndoCommand(name), editor_(editor), other_(std::move(before)), effect_(effect) {
        shrink();
    }

    void redo() override {
        if (!std::exchange(fresh_, false)) undo();
    }

    void undo() override {
        Document& open = editor_.document_;
        if (board_) board_->restore(open.subject.board(), other_.subject.drawing()->board);
        if (colors_) colors_->restore(open.subject.drawing()->colors, other_.subject.drawing()->colors);
        if (cells_) cells_->restore(*paintOn(open.subject), *paintOn(other_.subject));
        if (moves_) moves_->restore(open.subject.drawing()->moves, other_.subject.drawing()->moves);
        if (laid_) laid_->restore(piecesOn(open.subject), other_.subject.as<FreeBoard>()->laid);
        std::swap(open, other_);
        // The camera stays where it is for a stroke, but flips belong to the tiling that their view chose.
        if (effect_ == Effect::Stroke && open.subject.drawing()->flips.empty()) open.view = other_.view;
        reset(open.view.settings, ResetBy::Edit);
        shrink();
    }

    [[nodiscard]] Effect effect() const { return effect_; }

private:
    static Painting* paintOn(Subject& subject) {
        return subject.is<ColoringBoard>() ? &subject.as<ColoringBoard>()->painting : nullptr;
    }

    void shrink() {
        Subject& open = editor_.document_.subject;
        board_.reset();
        cells_.reset();
        colors_.reset();
        moves_.reset();
        laid_.reset();
        if (open.drawing() != nullptr && other_.subject.drawing() != nullptr) {
            colors_.emplace(open.drawing()->colors, other_.subject.drawing()->colors);
            moves_.emplace(open.drawing()->moves, other_.subject.drawing()->moves);
        }
        if (auto* free = other_.subject.as<FreeBoard>()) laid_.emplace(piecesOn(open), free->laid);
        if (Drawing* drawing = other_.subject.drawing()) board_.emplace(open.board(), drawing->board);
        if (paintOn(open) != nullptr && paintOn(other_.subject) != nullptr)
            cells_.emplace(*paintOn(open), *paintOn(other_.subject));
    }

    Editor& editor_;
    Document other_;
    Effect effect_;
    std::optional<GridPatch<Board>> board_;
    std::optional<GridPatch<Painting>> cells_;
    std::optional<GridPatch<pieces::Coloring>> colors_;
    std::optional<ListPatch<Domino>> moves_;
    std::optional<ListPatch<pieces::Placement>> laid_;
    bool fresh_ = true;
};

/// The same for a step that changed only annotations.
class Editor::AnnotationCommand : public QUndoCommand {
public:
    AnnotationCommand(Editor& editor, Annotations next, const QString& name)
        : QUndoCommand(name), editor_(editor), other_(std::move(next)) {}

    void redo() override { undo(); }
    void undo() override { std::swap(editor_.document_.subject.annotations, other_); }

private:
    Editor& editor_;
    Annotations other_;
};

Editor::Editor(Document document) : document_(std::move(document)) {
    connect(&changing_, &JobRunner::abandoned, this, &Editor::dropPending);
}

Editor::~Editor() {
    history_.disconnect();
}

void Editor::setStep(int step) {
    if (std::exchange(document_.view.step, step) != step) emit changed(Effect::View);
}

void Editor::setCamera(const Camera& camera) {
    document_.view.camera = camera;
    emit changed(Effect::Camera);
}

void Editor::announce(Effect effect) {
    // A change that is being worked out from the document before would overwrite this one.
    const bool outdated = changing_.busy();
    changing_.cancel();
    emit changed(effect);
    if (outdated && !changing_.busy()) runFirstPending();
}

void Editor::apply(Document next, const QString& name) {
    next = followUp(document_, std::move(next));
    const bool isWork = next.subject != document_.subject;
    if (isWork) endStroke();
    const bool renews =
        isWork || next.view.seed != document_.view.seed || needsNewScene(document_.view.settings, next.view.settings);
    std::swap(document_, next);
    lastStep_ = {name};
    if (isWork && keepsHistory_) history_.push(new Command(*this, std::move(next), name, Effect::Scene));
    announce(renews ? Effect::Scene : Effect::View);
}

void Editor::annotate(Annotations annotations, const QString& name) {
    if (annotations == document_.subject.annotations) return;
    endStroke();
    lastStep_ = {name};
    if (keepsHistory_)
        history_.push(new AnnotationCommand(*this, std::move(annotations), name));
    else
        document_.subject.annotations = std::move(annotations);
    announce(Effect::Annotations);
}

Editor::Effect Editor::effectOf(int step) const {
    const auto* command = dynamic_cast<const Command*>(history_.command(step));
    return command != nullptr ? command->effect() : Effect::Annotations;
}

void Editor::change(Change change, const UndoStep& step, std::function<void(Document)> take) {
    if (pending_.size() > 1 && !step.mergeKey.isEmpty() && pending_.back().step.mergeKey == step.mergeKey)
        pending_.pop_back();
    pending_.push_back({std::move(change), step, std::move(take)});
    if (!changing_.busy()) runFirstPending();
}

void Editor::runFirstPending() {
    if (pending_.empty()) return;
    changing_.start(
        pending_.front().step.name,
        [change = pending_.front().change, before = document_](const Job& job) mutable {
            return change(std::move(before), job);
        },
        [this](Result<Document> next) {
            const Pending done = std::move(pending_.front());
            pending_.pop_front();
            if (!next)
                emit failed(sentence(next.error().why()));
            else if (done.take)
                done.take(std::move(*next));
            else
                applyChange(std::move(*next), done.step);
            if (!changing_.busy()) runFirstPending();
        });
    changing_.finishWithin(std::chrono::milliseconds(8));
}

void Editor::applyChange(Document next, const UndoStep& step) {
    const Phrase loss = step.isMeantToLift ? Phrase() : lossBetween(document_.subject, next.subject);
    apply(std::move(next), step.name);
    if (!loss.empty()) emit noted(toQString(sentences({loss, say("Undo takes that back.")})));
}

void Editor::dropPending() {
    changing_.cancel();
    pending_.clear();
}

void Editor::restart(Document document) {
    endStroke();
    // What waits was meant for a subject of this kind, as the later moves of a slider are.
    if (document.subject.kind() != document_.subject.kind()) dropPending();
    // An answer is read anew whenever its file changes, and what was written on it is still the user's work.
    const bool keepsAnnotations = document_.subject.is<JudgedAnswer>() && document.subject.is<JudgedAnswer>() &&
                                  document.subject.annotations.empty() && !document_.subject.annotations.empty();
    if (keepsAnnotations) document.subject.annotations = std::move(document_.subject.annotations);
    document_ = std::move(document);
    if (history_.count() > 0) history_.clear();
    if (keepsAnnotations) history_.resetClean();
    announce(Effect::Scene);
}

bool Editor::beginStroke(const Tool& tool, Cell cell, bool goesOn) {
    endStroke();
    if (tool.begin == nullptr || !tool.suits(document_.subject) || !document_.subject.board().contains(cell))
        return false;
    gesture_ = tool.begin(document_, cell, goesOn);
    if (!gesture_) return false;
    stroke_ = {tool.label, QString("stroke %1").arg(++strokes_)};
    touch(cell, cell);
    return true;
}

void Editor::dragTo(Cell cell) {
    if (!gesture_) return;
    const Board& board = document_.subject.board();
    cell = {std::clamp(cell.row, 0, board.rows() - 1), std::clamp(cell.column, 0, board.columns() - 1)};
    if (cell != lastCell_ && board.contains(cell)) touch(lastCell_, cell);
}

void Editor::touch(Cell from, Cell to) {
    lastCell_ = to;
    lastStep_ = stroke_;
    std::optional<Document> first = beforeStroke_ ? std::nullopt : std::optional(document_);
    if (!gesture_(document_, from, to)) {
        if (first && first->view != document_.view) announce(Effect::View);
        return;
    }
    if (first) beforeStroke_ = std::move(first);
    document_ = followUp(*beforeStroke_, std::move(document_));
    announce(Effect::Stroke);
}

void Editor::endStroke() {
    gesture_ = {};
    std::optional<Document> before = std::exchange(beforeStroke_, std::nullopt);
    if (!before) return;
    if (keepsHistory_ && before->subject != document_.subject)
        history_.push(new Command(*this, std::move(*before), stroke_.name, Effect::Stroke));
    emit strokeEnded();
}

void Editor::undo() {
    endStroke();
    dropPending();
    if (!history_.canUndo()) return;
    history_.undo();
    announce(effectOf(history_.index()));
}

void Editor::redo() {
    endStroke();
    dropPending();
    if (!history_.canRedo()) return;
    history_.redo();
    announce(effectOf(history_.index() - 1));
}

} // namespace dominoscope::app
