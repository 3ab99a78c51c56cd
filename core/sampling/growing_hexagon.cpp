#include "core/sampling/growing_hexagon.h"

#include <numeric>

// The leaning lozenges form paths from the top side to the bottom one that never meet. Each moves half a side to the
// left or right in each row, and all go right equally often. Paths that never go right tile a rhombus in its one way.
// A round turns a uniform tiling into a uniform one whose paths go right once more.

namespace dominoscope {

namespace {

class HexagonPaths {
public:
    HexagonPaths(int count, int rows) : places_(rows + 1, std::vector<int>(count)), weights_(count + 1) {
        for (std::vector<int>& line : places_)
            std::iota(line.begin(), line.end(), 0);
    }

    /// A path's number plus how often it has gone right above `row`.
    [[nodiscard]] int placeOf(int path, int row) const { return places_[row][path]; }

    void grow(Random& random) {
        const auto rows = static_cast<int>(places_.size()) - 1;
        for (int row = 0; row < rows; ++row)
            growRow(places_[row], places_[row + 1], rows - row - rights_ - 1, random);
        ++rights_;
    }

private:
    /// `above` is new and `below` is old. Where they differ, a path has no choice. Of a run of neighbors where they
    /// agree, the last few go right.
    void growRow(const std::vector<int>& above, std::vector<int>& below, int slack, Random& random) {
        for (int path = 0, count = static_cast<int>(below.size()); path < count;) {
            const int place = below[path];
            if (place != above[path]) {
                below[path] = std::max(place, above[path]);
                ++path;
                continue;
            }
            int end = path + 1;
            while (end < count && below[end] == above[end] && below[end] == below[end - 1] + 1)
                ++end;
            for (path += drawStaying(place + slack, place + 1, end - path, random); path < end; ++path)
                ++below[path];
        }
    }

    /// From 0 to `most`, where k + 1 is (over + k) / (under + k) times as likely as k.
    int drawStaying(int over, int under, int most, Random& random) {
        // Starting from the likeliest end keeps the weights from overflowing.
        const bool rising = over > under;
        double sum = weights_[0] = 1;
        for (int step = 0; step < most; ++step) {
            const double k = rising ? most - 1 - step : step;
            sum += weights_[step + 1] = weights_[step] * (rising ? (under + k) / (over + k) : (over + k) / (under + k));
        }
        double left = random.fraction() * sum;
        int step = 0;
        while (step < most && left >= weights_[step] && weights_[step + 1] > 0)
            left -= weights_[step++];
        return rising ? most - step : step;
    }

    std::vector<std::vector<int>> places_;
    std::vector<double> weights_;
    int rights_ = 0;
};

} // namespace

Board shuffle(Board board, const LozengeHexagon& hexagon, Random random, const Job& job) {
    HexagonPaths paths(hexagon.top, hexagon.rows());
    for (int round = 0; round < hexagon.upperRight; ++round) {
        job.report(static_cast<double>(round) / hexagon.upperRight);
        paths.grow(random);
    }
    for (int row = 0; row < hexagon.rows(); ++row) {
        job.poll();
        const Index origin = board.indexOf({hexagon.first.row + row, 0});
        for (int path = 0; path < hexagon.top; ++path) {
            const int place = paths.placeOf(path, row);
            board.lay(origin + hexagon.first.column + 1 + 2 * place - row,
                      paths.placeOf(path, row + 1) > place ? Direction::Right : Direction::Left);
        }
        for (int column = hexagon.firstColumnOf(row); column <= hexagon.lastColumnOf(row); ++column) {
            if (board.isFree(origin + column)) board.lay(origin + column, Direction::Down);
        }
    }
    return board;
}

} // namespace dominoscope
