#include "app/ui/window/new_board_dialog.h"

#include "app/language/grid_names.h"
#include "app/paint/board_painter.h"
#include "app/paint/painter_surface.h"
#include "app/scene/construction.h"
#include "app/ui/widgets/form_dialog.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/preview.h"
#include "core/basics/limits.h"
#include "core/board/shapes.h"
#include "core/document/edits.h"
#include "core/document/source.h"

#include <QPainter>
#include <algorithm>

namespace dominoscope::app {

namespace {

/// What the dialog's fields ask for.
struct BoardOrder {
    enum Shape : std::uint8_t { Rectangle, Aztec, Mutilated, Scattered, OnScreen, Hexagon, Triangle, Rhombus, Box };

    Grid grid;
    Shape shape = Rectangle;
    /// The values of the fields that the shape has, from the top.
    std::vector<int> numbers;

    [[nodiscard]] Result<Board> board() const {
        switch (shape) {
        case Hexagon: return hexagonOf(grid, numbers[0], numbers[1], numbers[2]);
        case Triangle: return triangleOf(grid, numbers[0]);
        case Rhombus: return rhombusOf(grid, numbers[0], numbers[1]);
        case Box: return boxOfCubes(numbers[0], numbers[1], numbers[2]);
        case Aztec:
        case Mutilated:
            return namedSource((shape == Aztec ? "aztec:" : "mutilated:") + std::to_string(numbers[0]))
                .map([](const Source& named) { return named.document.subject.board(); });
        default: break;
        }
        return checkBoardSize(numbers[0], numbers[1]).map([&] {
            return shape == Rectangle ? Board(numbers[0], numbers[1])
                                      : randomBoard(numbers[0], numbers[1], numbers[2], numbers[3]);
        });
    }
};

QImage pictureOf(const Board& board, QSize size) {
    const Theme& theme = currentTheme();
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(theme.ground);
    const QRectF extent = layoutOf(board).extentOf(board);
    const double scale =
        std::min({0.9 * size.width() / extent.width(), 0.9 * size.height() / extent.height(), size.width() / 6.0});
    QPainter painter(&picture);
    PainterSurface surface(painter, 1);
    surface.setViewport({picture.rect(), scale, QRectF(picture.rect()).center() - extent.center() * scale});
    BoardPainter(surface, theme, board).cells({}, [&](Index at) { return CellLook{board[at]}; });
    return picture;
}

class NewBoardDialog final : public FormDialog {
public:
    NewBoardDialog(const Workbench& bench, Preview* preview)
        : FormDialog(&bench.window, tr("New board"), tr("Create"), preview), preview_(preview) {
        preview->setMinimumSize(300, 290);
        QStringList grids;
        for (const Grid grid : kGrids)
            grids << labelOf(grid);
        grid_ = addChoice("grid", tr("Grid"), tr("The shape of the cells"), grids);
        QStringList shapes{tr("Rectangle"), tr("Aztec diamond"), tr("Mutilated square"), tr("Random")};
        const Subject& subject = bench.document.subject();
        if (!bench.document.shown().isAllSolid() && subject.board().grid() == kSquares)
            shapes << tr("The board on screen");
        shape_ = addChoice("shape", tr("Start from"), tr("The board to begin with"), shapes);
        slantedShape_ = addChoice("outline", tr("Start from"), tr("The board to begin with"),
                                  {tr("Hexagon"), tr("Triangle"), tr("Rhombus")});
        addNumbers();
        QList<QWidget*> fields{grid_, shape_, slantedShape_};
        for (const Field& field : fields_)
            fields << field.box;
        remember("new", fields);
        connect(this, &FormDialog::edited, this, &NewBoardDialog::refresh);
        refresh();
    }

    [[nodiscard]] BoardOrder order() const {
        BoardOrder order{kGrids[grid_->currentIndex()], BoardOrder::Box, {}};
        if (order.grid == kSquares)
            order.shape = static_cast<BoardOrder::Shape>(shape_->currentIndex());
        else if (order.grid != kCubes)
            order.shape = static_cast<BoardOrder::Shape>(BoardOrder::Hexagon + slantedShape_->currentIndex());
        for (const Field& field : fields_) {
            if (field.isFor(order.shape)) order.numbers.push_back(field.box->value());
        }
        return order;
    }

private:
    struct Field {
        QSpinBox* box;
        std::vector<BoardOrder::Shape> shapes;

        [[nodiscard]] bool isFor(BoardOrder::Shape shape) const {
            return std::count(shapes.begin(), shapes.end(), shape) > 0;
        }
    };

    void addNumbers() {
        using enum BoardOrder::Shape;
        const QString along = tr("How many cells lie along it");
        fields_ = {
            {addNumber("rows", tr("Rows"), tr("The board's height"), 8, 1, kMaxCells), {Rectangle, Scattered, Rhombus}},
            {addNumber("columns", tr("Columns"), tr("The board's width"), 8, 1, kMaxCells), {Rectangle, Scattered}},
            {addNumber("size", tr("Size"), tr("A diamond's order, or a square's side"), 8, 1, kMaxSquareSide),
             {Aztec, Mutilated}},
            {addNumber("percent", tr("Blocked, %"), tr("About this share of the cells is blocked"), 12, 0, 100),
             {Scattered}},
            {addNumber("seed", tr("Seed"), tr("The same seed gives the same board"), 1, 0, 999'999'999), {Scattered}},
            {addNumber("top", tr("Top side"), along, 4, 1, kMaxCells), {Hexagon, Rhombus}},
            {addNumber("upper-right", tr("Upper right side"), along, 4, 1, kMaxCells), {Hexagon}},
            {addNumber("lower-right", tr("Lower right side"), along, 4, 1, kMaxCells), {Hexagon}},
            {addNumber("side", tr("Side"), along, 6, 1, kMaxSquareSide), {Triangle}},
            {addNumber("layers", tr("Layers"), tr("The box's height"), 3, 1, kMaxBoxSide), {Box}},
            {addNumber("box-rows", tr("Rows"), tr("Of each layer"), 4, 1, kMaxBoxSide), {Box}},
            {addNumber("box-columns", tr("Columns"), tr("Of each layer"), 4, 1, kMaxBoxSide), {Box}}};
    }

    void refresh() {
        const BoardOrder asked = order();
        offer(shape_, asked.grid == kSquares);
        offer(slantedShape_, asked.grid == kTriangles || asked.grid == kHexagons);
        for (const Field& field : fields_)
            offer(field.box, field.isFor(asked.shape));
        // A larger board takes long enough to make that typing would lag.
        constexpr int kLargestSide = 300;
        if (asked.shape == BoardOrder::OnScreen) return preview_->present({}, tr("The board on screen"));
        const auto sides = asked.numbers.begin() + std::min<std::ptrdiff_t>(3, std::ssize(asked.numbers));
        if (*std::max_element(asked.numbers.begin(), sides) > kLargestSide)
            return preview_->present({}, tr("A board of this size has no preview."));
        const Result<Board> board = asked.board();
        if (!board) return preview_->present({}, sentence(board.error().why()));
        preview_->present(pictureOf(*board, QSize(280, 250) * devicePixelRatioF()),
                          cellCount(board->count(Square::Free)));
    }

    Preview* preview_;
    QComboBox* grid_ = nullptr;
    QComboBox* shape_ = nullptr;
    QComboBox* slantedShape_ = nullptr;
    std::vector<Field> fields_;
};

} // namespace

void showNewBoardDialog(const Workbench& bench) {
    auto* dialog = new NewBoardDialog(bench, new Preview);
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [bench, dialog] {
        bench.document.editor().change(
            [order = dialog->order()](const Document& before, const Job&) {
                const Result<Board> made =
                    order.shape == BoardOrder::OnScreen ? boardOf(before.subject) : order.board();
                return made.map([](const Board& board) { return Document{boardSubject(board)}; });
            },
            {tr("New board")},
            [bench](Document made) {
                bench.workspace.open(std::move(made));
                bench.canvas.setTool(&brushTool());
            });
    });
    dialog->open();
}

} // namespace dominoscope::app
