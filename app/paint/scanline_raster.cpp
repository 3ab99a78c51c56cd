#include "app/paint/scanline_raster.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

/// `share` is out of 256.
QRgb blendOf(QRgb from, QRgb to, unsigned share) {
    const auto channels = [share](QRgb one, QRgb other) {
        return ((one & 0xff00ffU) * (256 - share) + (other & 0xff00ffU) * share) & 0xff00ff00U;
    };
    return (channels(from, to) >> 8U) | channels(from >> 8U, to >> 8U);
}

/// One row of pixels, with the scanline's lengths in pixels too.
class ScanlinePainter {
public:
    ScanlinePainter(const Board& board, const CellColors& colors, const Looks& looks, int width)
        : board_(board), colors_(colors), looks_(looks), width_(width), above_(width, kNoCell) {}

    /// Each pixel takes the color of the cell at its middle.
    void sample(const Scanline& line, QRgb* pixels) const {
        constexpr double kOne = 4294967296.0;
        const std::array<Index, 2> starts = startsOf(line);
        const std::array<int, 2> columns{line.first.column, line.second.column};
        const auto [from, to] = reachOf(line);
        // In periods, with 32 bits after the point.
        auto place = static_cast<std::int64_t>((from + 0.5 - line.start) / line.period * kOne);
        const auto step = static_cast<std::int64_t>(kOne / line.period);
        const auto share = static_cast<std::int64_t>(line.share * kOne);
        for (int x = from; x < to; ++x, place += step) {
            const int which = (place & 0xffffffff) < share ? 0 : 1;
            const int moved = static_cast<int>(place >> 32) * line.columns;
            if (starts[which] == kNoCell || columns[which] + moved < 0 || columns[which] + moved >= board_.columns())
                continue;
            const Index at = starts[which] + moved;
            pixels[x] = colors_.of(at, looks_(at));
        }
    }

    /// Fills each cell's run, smooths its ends, and draws the edges of lozenges.
    void fill(const Scanline& line, QRgb* pixels, unsigned edgeShare) {
        const std::array<Index, 2> starts = startsOf(line);
        const auto [from, to] = reachOf(line);
        if (from >= to) return;
        Run before;
        for (int period = lineAt((from - line.start) / line.period); before.end < to; ++period) {
            for (const int which : {0, 1}) {
                const int column = (which == 0 ? line.first : line.second).column + period * line.columns;
                const double start = line.start + (period + which * line.share) * line.period;
                Run run{line.start + (period + (which == 0 ? line.share : 1)) * line.period};
                if (run.end <= start && line.columns == 1) continue;
                if (starts[which] != kNoCell && column >= 0 && column < board_.columns()) {
                    const Index at = starts[which] + period * line.columns;
                    const CellLook look = looks_(at);
                    run = {run.end, colors_.of(at, look), at,
                           isHalf(look.square) ? board_.neighbor(at, towardPartner(look.square)) : kNoCell};
                }
                paintRun(run, std::clamp(start, from - 1.0, to + 1.0), before, {from, to}, pixels, edgeShare);
                before = run;
            }
        }
    }

private:
    struct Run {
        double end = 0;
        QRgb color = 0;
        Index at = kNoCell;
        Index partner = kNoCell;
    };

    void paintRun(const Run& run, double start, const Run& before, std::pair<int, int> reach, QRgb* pixels,
                  unsigned edgeShare) {
        const int first = static_cast<int>(start + 1) - 1;
        const auto isInside = [&](int x) { return x >= reach.first && x < reach.second; };
        const QRgb rim = blendOf(run.color, colors_.edge, edgeShare);
        const bool hasTop = run.partner != kNoCell;
        for (int x = std::max(first + 1, reach.first); x < reach.second && x < run.end; ++x) {
            // Only a level edge is left to draw, which lies between two rows.
            const bool isRim = hasTop && above_[x] != run.partner && above_[x] < run.at - 2;
            pixels[x] = isRim ? rim : run.color;
            above_[x] = run.at;
        }
        const auto past = static_cast<unsigned>((start - first) * 256);
        if (isInside(first)) pixels[first] = blendOf(run.color, pixels[first], past);
        if ((run.partner == kNoCell && before.partner == kNoCell) || (run.at != kNoCell && before.partner == run.at))
            return;
        // The edge is a pixel wide, and shared between the two pixels that it passes.
        const int left = past < 128 ? first - 1 : first;
        const unsigned right = (past + 128) % 256;
        if (isInside(left)) pixels[left] = blendOf(pixels[left], colors_.edge, (256 - right) * edgeShare / 256);
        if (isInside(left + 1)) pixels[left + 1] = blendOf(pixels[left + 1], colors_.edge, right * edgeShare / 256);
    }

    /// Where the line's two cells are stored, unless their row is off the board.
    [[nodiscard]] std::array<Index, 2> startsOf(const Scanline& line) const {
        const auto startOf = [&](Cell cell) { return board_.contains({cell.row, 0}) ? board_.indexOf(cell) : kNoCell; };
        return {startOf(line.first), startOf(line.second)};
    }

    /// The pixels that the board may cover.
    [[nodiscard]] std::pair<int, int> reachOf(const Scanline& line) const {
        const double slack = board_.grid() == kCubes ? 0 : line.period;
        const double end = line.start + line.period * board_.columns() / line.columns + slack;
        return {std::clamp(lineAt(line.start - slack), 0, width_), std::clamp(lineAt(end) + 1, 0, width_)};
    }

    const Board& board_;
    const CellColors& colors_;
    const Looks& looks_;
    int width_;
    /// The cell of each pixel in the row before.
    std::vector<Index> above_;
};

} // namespace

void paintScanlines(QImage& image, const QRectF& units, const Board& board, const CellColors& colors,
                    const Looks& looks) {
    constexpr double kSmallestRun = 2.8;
    const Layout& layout = layoutOf(board);
    const double side = image.width() / units.width();
    const auto edgeShare = static_cast<unsigned>(std::clamp((side - 2) * 36, 0.0, 170.0));
    ScanlinePainter painter(board, colors, looks, image.width());
    image.fill(Qt::transparent);
    std::vector<Scanline> lines;
    for (int y = 0; y < image.height(); ++y) {
        layout.scan(units.top() + (y + 0.5) / side, lines);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (Scanline& line : lines) {
            line.start = (line.start - units.left()) * side;
            line.period *= side;
            if (side < kSmallestRun)
                painter.sample(line, pixels);
            else
                painter.fill(line, pixels, edgeShare);
        }
    }
}

} // namespace dominoscope::app
