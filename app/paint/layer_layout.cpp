#include "app/paint/layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <tuple>

namespace dominoscope::app {

namespace {

class LayerLayout final : public Layout {
public:
    LayerLayout(int layers, int rows, int columns, bool close) : size_(columns, rows), across_(layers) {
        // Whole cells keep the lines of every layer sharp.
        const double gap = std::max(1.0, std::round(0.26 * std::max(rows, columns)));
        gap_ = close ? QSizeF(0.45, 0) : QSizeF(gap, gap);
        // The most that fits in a window, where a last row that is not full counts against it.
        const auto scaleWith = [&](int across) {
            const int down = (layers + across - 1) / across;
            return std::min(1.4 / (across * pitch().width() - gap), 1 / (down * pitch().height())) *
                   (layers % across == 0 ? 1 : 0.88);
        };
        for (int across = layers; across > 0 && !close; --across)
            across_ = scaleWith(across) > scaleWith(across_) ? across : across_;
        for (int layer = 0; layer < layers; ++layer)
            layers_.emplace_back(cornerOf(layer), size_);
    }

    [[nodiscard]] std::span<const CellSide> sidesOf(Cell cell) const override { return squareLayout().sidesOf(cell); }
    [[nodiscard]] QPointF centerOf(Cell cell) const override { return boxOf(cell).center(); }
    [[nodiscard]] QRectF boxOf(Cell cell) const override {
        const Site cube = cubeOf(cell);
        return {cornerOf(cube.layer) + QPointF(cube.column, cube.row), QSizeF(1, 1)};
    }
    /// Between two layers, a cell beside the nearer one.
    [[nodiscard]] Cell cellAt(QPointF point) const override {
        const int across = std::clamp(lineAt((point.x() + gap_.width() / 2) / pitch().width()), 0, across_ - 1);
        const int layer = std::min(bandAt(point.y() - gap_.height() / 2) * across_ + across, count() - 1);
        const QPointF within = point - cornerOf(layer);
        return cellOf(
            {layer, std::clamp(lineAt(within.y()), -1, static_cast<int>(size_.height())), lineAt(within.x())});
    }
    [[nodiscard]] QRectF extentOf(const Board& /*board*/) const override {
        return {0, 0, across_ * pitch().width() - gap_.width(), layers_.back().bottom()};
    }
    [[nodiscard]] QRect cellsIn(const QRectF& area, const Board& board) const override {
        return QRect(QPoint(0, cellOf({bandAt(area.top()) * across_, 0, 0}).row),
                     QPoint(board.columns(), cellOf({(bandAt(area.bottom()) + 1) * across_, 0, 0}).row - 1)) &
               QRect(0, 0, board.columns(), board.rows());
    }
    void scan(double y, std::vector<Scanline>& lines) const override {
        lines.clear();
        for (int layer = 0; layer < count(); ++layer) {
            const QRectF& box = layers_[layer];
            if (y < box.top() || y >= box.bottom()) continue;
            const Cell first = cellOf({layer, lineAt(y - box.top()), 0});
            lines.push_back({box.left(), 2, 0.5, first, shifted(first, {0, 1}), 2});
        }
    }
    [[nodiscard]] std::span<const QRectF> layers() const override { return layers_; }

private:
    [[nodiscard]] int count() const { return static_cast<int>(layers_.size()); }
    [[nodiscard]] QSizeF pitch() const { return size_ + gap_; }
    /// Which row of layers lies at a height.
    [[nodiscard]] int bandAt(double y) const {
        return std::clamp(lineAt(y / pitch().height()), 0, (count() - 1) / across_);
    }
    [[nodiscard]] QPointF cornerOf(int layer) const {
        const int band = layer / across_;
        return {layer % across_ * pitch().width(), band * pitch().height() + gap_.height()};
    }

    QSizeF size_;
    QSizeF gap_;
    int across_;
    std::vector<QRectF> layers_;
};

} // namespace

const Layout& layerLayout(int layers, int rows, int columns, bool close) {
    static std::mutex mutex;
    static std::map<std::tuple<int, int, int, bool>, LayerLayout> made;
    const std::scoped_lock lock(mutex);
    return made.try_emplace({layers, rows, columns, close}, layers, rows, columns, close).first->second;
}

} // namespace dominoscope::app
