#include "app/ui/canvas/canvas.h"

#include "app/paint/board_painter.h"
#include "app/paint/painter_surface.h"
#include "app/scene/framing.h"
#include "app/ui/canvas/cell_cursor.h"
#include "core/questions/question.h"

namespace dominoscope::app {

Canvas::Canvas(ActiveDocument& document, Player& player, Qt3dRenderer& renderer)
    : document_(document), player_(player), renderer_(renderer), annotator_(document, *this) {
    setObjectName("canvas");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 200);
    motion_.setSingleShot(true);
    motion_.setInterval(160);
    const auto repaint = [this] { update(); };
    connect(&motion_, &QTimer::timeout, this, repaint);
    refining_.setSingleShot(true);
    refining_.setInterval(30);
    connect(&refining_, &QTimer::timeout, this, repaint);
    connect(&renderer_, &Qt3dRenderer::stateChanged, this, repaint);
    connect(&document_, &ActiveDocument::viewChanged, this, repaint);
    connect(&annotator_, &Annotator::changed, this, repaint);
    connect(&document_, &ActiveDocument::cameraChanged, this, &Canvas::noteMotion);
    connect(&player_, &Player::advanced, this, &Canvas::noteMotion);
    connect(&document_, &ActiveDocument::sceneChanged, this, [this] {
        if (cursor_ && (document_.shown().grid() == nullptr || !document_.shown().grid()->contains(*cursor_)))
            cursor_.reset();
        if (!pointedAt_.isEmpty() && !document_.isStale())
            describe(cursor_ ? cells().centerOf(*cursor_)
                             : (pointer_ ? std::optional(viewport().toUnits(*pointer_)) : std::nullopt));
        if (document_.shown().isSolid()) renderer_.start();
        // A view that is about one tool hands it over when it opens.
        const std::vector<const Tool*>& tools = document_.shown().handling.tools;
        const Tool* first = tools.empty() ? &pointerTool() : tools.front();
        // An author draws the board that a student will lay pieces on.
        const bool keepsTool = isAnnotating() || !only_.empty() || (drawsFreely() && first != &colorTool());
        setTool(std::exchange(suggested_, first) != first && !keepsTool ? first : tool_);
        update();
    });
    for (const auto signal : {&ActiveDocument::sceneChanged, &ActiveDocument::viewChanged})
        connect(&document_, signal, this, &Canvas::announce);
    announce();
    connect(&document_, &ActiveDocument::switched, this, [this] {
        cursor_.reset();
        if (annotating_) setAnnotating(false);
    });
}

void Canvas::setTheme(const Theme& theme) {
    theme_ = &theme;
    update();
}

void Canvas::setTool(const Tool* tool) {
    tool_ = tool;
    setCursor(this->tool()->begin != nullptr || this->tool()->draws ? Qt::CrossCursor : Qt::ArrowCursor);
    emit toolChanged();
    update();
}

void Canvas::restrictTo(std::vector<const Tool*> tools) {
    const bool ends = tools.empty() && !only_.empty() && !authoring_;
    only_ = std::move(tools);
    setTool(!only_.empty() ? only_.front() : (ends ? suggested_ : tool_));
}

void Canvas::setAuthoring(bool authoring) {
    if (std::exchange(authoring_, authoring) != authoring) setTool(authoring ? &pointerTool() : suggested_);
}

bool Canvas::drawsFreely() const {
    const std::vector<const Tool*>& own = document_.shown().handling.tools;
    // A story that only takes clicks is about a board that it chose itself.
    return authoring_ && isToBeTiled(document_.subject()) && document_.shown().grid() != nullptr &&
           (own.size() > 1 || document_.isStale());
}

std::vector<const Tool*> Canvas::offeredTools() const {
    if (isAnnotating()) return annotationTools();
    std::vector<const Tool*> tools = drawsFreely() ? drawingFreely().tools : std::vector<const Tool*>();
    for (const Tool* each : !only_.empty() ? only_ : document_.shown().handling.tools) {
        if (each->suits(document_.subject()) && std::count(tools.begin(), tools.end(), each) == 0)
            tools.push_back(each);
    }
    return tools;
}

bool Canvas::mayReshape() const {
    return !isAnnotating() && only_.empty() && (drawsFreely() || document_.shown().handling.reshapes);
}

bool Canvas::canAnnotate() const {
    return only_.empty() && (document_.shown().grid() != nullptr || document_.shown().isSolid());
}

void Canvas::setAnnotating(bool annotating) {
    annotating_ = annotating;
    annotator_.select({});
    const bool isBare = document_.subject().annotations.empty();
    setTool(!annotating ? suggested_ : (isBare ? &toolThatDraws(Annotation::Kind::Text) : &selectTool()));
}

const Tool* Canvas::tool() const {
    const std::vector<const Tool*> offered = offeredTools();
    if (std::find(offered.begin(), offered.end(), tool_) != offered.end()) return tool_;
    return offered.empty() ? &pointerTool() : offered.front();
}

void Canvas::setEm(double em) {
    em_ = em;
    update();
}

void Canvas::setSecret(bool secret) {
    secret_ = secret;
    update();
}

void Canvas::noteMotion() {
    if (document_.shown().isSolid()) motion_.start();
    update();
}

Frame Canvas::frame() const {
    Frame frame = document_.shown().frameOf(document_.view(), *theme_);
    frame.progress = player_.progress();
    frame.em = em_ > 0 ? em_ : std::max(14, fontInfo().pixelSize());
    frame.live = true;
    frame.secret = secret_;
    frame.tool = tool();
    frame.showWorkOn(document_.subject());
    frame.quality = {&renderer_, motion_.isActive(), &images_};
    return frame;
}

Viewport Canvas::viewport() const {
    // On other grids than squares a picture's size depends on its cells, but it must not move under a stroke.
    const Grid grid = document_.subject().board().grid();
    if (document_.editor().isDragging() && !cursor_ && grid != kSquares) return strokeViewport_;
    return viewportOf(document_.shown(), frame(), rect());
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Scene& scene = document_.shown();
    const Viewport viewport = this->viewport();
    Frame frame = this->frame();
    if (pointer_ && !dragged_ && !document_.editor().isDragging()) frame.pointer = viewport.toUnits(*pointer_);
    if (cursor_) frame.pointer = cells().centerOf(*cursor_);
    if (isAnnotating()) frame.pointer.reset();
    // The viewport is that of the saved annotations, so the board keeps still under a drag.
    frame.annotations = annotator_.shown();
    images_.begin();

    QPainter painter(this);
    painter.fillRect(rect(), theme_->ground);
    {
        PainterSurface surface(painter, devicePixelRatioF());
        surface.setViewport(viewport);
        scene.paint(surface, frame);
        if (isAnnotating()) annotator_.paintSelection(surface, frame);
        if (cursor_) paintCursor(surface, *theme_, cells(), *cursor_);
    }
    if (images_.isUnfinished())
        refining_.start();
    else
        refining_.stop();
    if (isAnnotating() && !cursor_)
        paintNotice(painter, tool()->tip);
    else if (scene.isSolid() && renderer_.state() == Qt3dRenderer::State::Absent)
        paintNotice(painter, tr("No Qt 3D with OpenGL 3.3 here: the painter draws this."));
    if (cursor_)
        paintNotice(painter, cells().layers().empty() ? tr("Arrows move · Space uses the tool · Shift drags · Esc ends")
                                                      : tr("Arrows, Page Up and Page Down move · Space uses the tool"));
}

void Canvas::paintNotice(QPainter& painter, const QString& text) const {
    painter.setFont(font());
    const QRect box =
        painter.boundingRect(rect().adjusted(8, 0, -8, -3), Qt::AlignBottom | Qt::AlignLeft | Qt::TextWordWrap, text);
    painter.fillRect(box.adjusted(-8, -2, 8, 3), faded(theme_->ground, 0.85));
    painter.setPen(theme_->softInk);
    painter.drawText(box, Qt::TextWordWrap, text);
}

bool Canvas::isRefining() const {
    return refining_.isActive() || renderer_.state() == Qt3dRenderer::State::Starting;
}

void Canvas::fit() {
    document_.setCamera(document_.view().camera.fitted());
}

void Canvas::zoomBy(double factor) {
    document_.setCamera(zoomed(document_.shown(), frame(), rect(), QRectF(rect()).center(), factor));
}

void Canvas::pan(QPoint steps) {
    document_.setCamera(panned(document_.shown(), frame(), -QPointF(steps) * 60 / viewport().scale));
}

void Canvas::orbit(QPoint steps) {
    if (document_.shown().isSolid())
        turn(-QPointF(steps) * 15);
    else
        pan(steps);
}

void Canvas::turn(QPointF degrees) {
    Camera camera = frame().camera;
    camera.yaw = std::remainder(camera.yaw - degrees.x(), 360);
    camera.pitch = std::clamp(camera.pitch + degrees.y(), -90.0, 90.0);
    document_.setCamera(camera);
}

void Canvas::aimAt(QVector3D place) {
    document_.setCamera(aimedAt(document_.shown(), frame(), rect(), place));
}

} // namespace dominoscope::app
