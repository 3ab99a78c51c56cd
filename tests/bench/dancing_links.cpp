#include "tests/bench/dancing_links.h"

#include "core/pieces/search/board_cover.h"

namespace dominoscope::testing {

DancingLinks::DancingLinks(const Board& board, const pieces::Tray& tray) {
    pieces::Meter meter({.seconds = 1e9}, {});
    const pieces::BoardCover cover(board, tray, false, meter);
    std::vector<int> itemAt(board.slotCount());
    int heads = 1 + tray.count();
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (board.isFree(at)) itemAt[at] = heads++;
    }
    lengths_.resize(heads);
    for (int head = 0; head < heads; ++head)
        nodes_.push_back({(head + heads - 1) % heads, (head + 1) % heads, head, head, head});
    for (int option = 0; option < cover.optionCount(); ++option) {
        std::vector<int> items{1 + cover.pieceOf(option)};
        for (const Cell cell : cover.placementOf(option).cells)
            items.push_back(itemAt[board.indexOf(cell)]);
        addOption(items);
    }
}

void DancingLinks::addOption(const std::vector<int>& items) {
    const int first = static_cast<int>(nodes_.size());
    const int length = static_cast<int>(items.size());
    for (int at = 0; at < length; ++at) {
        const int item = items[at];
        nodes_.push_back({first + (at + length - 1) % length, first + (at + 1) % length, nodes_[item].up, item, item});
        nodes_[nodes_[item].up].down = first + at;
        nodes_[item].up = first + at;
        ++lengths_[item];
    }
}

void DancingLinks::cover(int item) {
    nodes_[nodes_[item].left].right = nodes_[item].right;
    nodes_[nodes_[item].right].left = nodes_[item].left;
    for (int option = nodes_[item].down; option != item; option = nodes_[option].down) {
        for (int at = nodes_[option].right; at != option; at = nodes_[at].right) {
            const Node node = nodes_[at];
            nodes_[node.up].down = node.down;
            nodes_[node.down].up = node.up;
            --lengths_[node.item];
        }
    }
}

void DancingLinks::uncover(int item) {
    for (int option = nodes_[item].up; option != item; option = nodes_[option].up) {
        for (int at = nodes_[option].left; at != option; at = nodes_[at].left) {
            const Node node = nodes_[at];
            nodes_[node.up].down = at;
            nodes_[node.down].up = at;
            ++lengths_[node.item];
        }
    }
    nodes_[nodes_[item].left].right = item;
    nodes_[nodes_[item].right].left = item;
}

std::int64_t DancingLinks::countCovers() {
    int item = nodes_[0].right;
    if (item == 0) return 1;
    for (int other = item; other != 0; other = nodes_[other].right) {
        if (lengths_[other] < lengths_[item]) item = other;
    }
    std::int64_t count = 0;
    cover(item);
    for (int option = nodes_[item].down; option != item; option = nodes_[option].down) {
        for (int at = nodes_[option].right; at != option; at = nodes_[at].right)
            cover(nodes_[at].item);
        count += countCovers();
        for (int at = nodes_[option].left; at != option; at = nodes_[at].left)
            uncover(nodes_[at].item);
    }
    uncover(item);
    return count;
}

} // namespace dominoscope::testing
