#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/tools/tools.h"
#include "core/questions/single_cell.h"

namespace dominoscope::app {

StoryResult removalStory(const Document& document, const Job& job, StoryResult (*proof)(const Document&, const Job&)) {
    const Board& board = document.subject.board();
    std::vector<Control> choices{
        Control::number(setting::kGoneRow, tr("Row"), tr("Of the cell that is left"), 0, board.size().row)
            .in(Control::Group::Story),
        Control::number(setting::kGoneColumn, tr("Column"), tr("Of the cell that is left"), 0, board.columns())
            .in(Control::Group::Story)};
    for (Control& choice : choices)
        choice.leastLabel = tr("none");
    if (board.grid() == kCubes)
        choices.insert(choices.begin(),
                       Control::number(kGoneLayer, tr("Layer"), tr("Of the cell that is left"), 1, board.size().layer)
                           .in(Control::Group::Story));
    const Options options(document.view.settings, choices);
    const Cell gone = cellOf({board.grid() == kCubes ? options[kGoneLayer] - 1 : 0, options[setting::kGoneRow] - 1,
                              options[setting::kGoneColumn] - 1});
    Document asked = document;
    asked.subject = withoutSingleCell(std::move(asked.subject));
    StoryResult made;
    if (board.contains(gone) && restOf(document.subject).board[gone] == Square::Free) {
        asked.subject.drawing()->board[gone] = Square::Blocked;
        made = proof(asked, job);
        if (!made) return made;
        (*made)->handling.tools = {&pointerTool()};
        (*made)->card.lines.prepend(tr("Without cell %1.").arg(toQString(nameOf(gone, board.grid()))));
        choices.insert(choices.begin(), Control::button("map", tr("Back to the map"), tr("Put the cell back"),
                                                        [](Document shown, int, const Job&) {
                                                            return withCellLeft(std::move(shown), {-1, -1});
                                                        }));
    } else {
        made = leftCellScene(asked, job);
    }
    (*made)->controls.insert((*made)->controls.begin(), choices.begin(), choices.end());
    return made;
}

} // namespace dominoscope::app
