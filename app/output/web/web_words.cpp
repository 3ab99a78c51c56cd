#include "app/output/web/web_words.h"

#include "app/language/phrases.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>

namespace dominoscope::app {

namespace {

QJsonObject pluralsFor(int count) {
    return {
        {"leftToCover", plural(count, "%1 cell left to cover.", "%1 cells left to cover.")},
        {"leftToPaint", plural(count, "%1 cell left to paint.", "%1 cells left to paint.")},
        {"leftToPlace", plural(count, "%1 block left to place.", "%1 blocks left to place.")},
        {"piecesLeft", plural(count, "%2: %1 is left", "%2: %1 are left")},
        {"markedWithRoom", plural(count, "You have marked %1 cell. A piece still fits.",
                                  "You have marked %1 cells. A piece still fits.")},
        {"laidWithRoom", plural(count, "You have %1 piece. There is room for another.",
                                "You have %1 pieces. There is room for another.")},
        {"tooManyBlocked", plural(count, "You may block only %1 cell.", "You may block only %1 cells.")},
        {"mayBlock", plural(count, "You may block %1 more cell.", "You may block %1 more cells.")},
        {"mayLay", plural(count, "The rest is not forced yet. You may lay %1 more piece.",
                          "The rest is not forced yet. You may lay %1 more pieces.")},
        {"notForced", plural(count, "Forcing stops with %1 cell left. Move a piece.",
                             "Forcing stops with %1 cells left. Move a piece.")},
        {"notInPlace",
         plural(count, "%1 piece is not yet where it must end up.", "%1 pieces are not yet where they must end up.")},
        {"markedCells", plural(count, "%1 marked cell", "%1 marked cells")},
        {"freeNeighbors", plural(count, "%1 free neighbor", "%1 free neighbors")},
        {"linesOff", plural(count, "%1 row or column is out of balance.", "%1 rows or columns are out of balance.")},
        {"oddLine",
         plural(count, "Dominoes cover %1 cell of %2. That is odd, so it cannot be half white and half black.",
                "Dominoes cover %1 cells of %2. That is odd, so they cannot be half white and half black.")},
        {"evenLine",
         plural(count, "Dominoes cover %1 cell of %2. That is even, so it can be half white and half black.",
                "Dominoes cover %1 cells of %2. That is even, so they can be half white and half black.")},
        {"giveNumbers", plural(count, "Give %1 whole number, for the box.",
                               "Give %1 whole numbers, one for each box, with commas between them.")},
        {"triesLeft", plural(count, "%1 more try counts.", "%1 more tries count.")},
        {"missing", plural(count, "%1 page is not finished: %2.", "%1 pages are not finished: %2.")},
        {"saved",
         plural(count, "Saved as “%2”, with %1 answer. Look for it among your downloads, and send it to your teacher.",
                "Saved as “%2”, with %1 answers. Look for it among your downloads, and send it to your teacher.")},
    };
}

} // namespace

QJsonObject webWords() {
    return {
        {"notMe", tr("Not me")},
        {"yourName", tr("Your name")},
        {"ok", tr("OK")},
        {"workingAs", tr("Working as %1")},
        {"begun", tr("Someone has begun this lesson here, and gave no name.")},
        {"dropWork", tr("The work here has no name, and will be lost. Start afresh?")},
        {"forget", tr("Forget my answers")},
        {"forgetAll", tr("Forget your name, and your answers on every page?")},
        {"position", tr("%1 · %2 of %3")},
        {"figure", tr("The figure")},
        {"board", tr("The board")},
        {"solid", tr("The solid")},
        {"wider", tr("The figure is wider than the screen: scroll it sideways.")},
        {"dragToTurn", tr("Drag to turn it")},
        {"turnLeft", tr("Turn it to the left")},
        {"turnRight", tr("Turn it to the right")},
        {"turnUp", tr("Look from lower down")},
        {"turnDown", tr("Look from higher up")},
        {"turnBack", tr("First view")},
        {"keys", tr("Arrow keys move from cell to cell, and Enter or Space clicks.")},
        {"pieceKeys", tr("T turns the piece in hand, X flips it, and in a box Y tips it.")},
        {"stepBack", tr("Step back")},
        {"stepForward", tr("Step forward")},
        {"step", tr("Step")},
        {"stepOf", tr("Step %1 of %2")},
        {"play", tr("Play")},
        {"pause", tr("Pause")},
        {"yourAnswer", tr("Your answer")},
        {"check", tr("Check")},
        {"writeWhy", tr("And write why")},
        {"undo", tr("Undo")},
        {"clear", tr("Clear scratch")},
        {"restart", tr("Start over")},
        {"scratch", tr("Scratch:")},
        {"scratchBoard", tr("Scratch board")},
        {"backToPicture", tr("Back to the picture")},
        {"dragToDraw", tr("Drag to draw")},
        {"hint", tr("Hint")},
        {"showMe", tr("Show me")},
        {"why", tr("Why?")},
        {"again", tr("Back to the task")},
        {"back", tr("Back")},
        {"next", tr("Next")},
        {"handIn", tr("Hand in")},
        {"save", tr("Save my answers")},
        {"allAnswered", tr("You have answered every task.")},
        {"warning", tr("This browser does not keep your answers. Hand in before you close or reload the page.")},
        {"sources", tr("Sources:")},
        {"turned", tr("Turn")},
        {"tipped", tr("Tip")},
        {"flipped", tr("Flip")},
        {"layIt", tr("Lay it")},
        {"howToPreview",
         tr("Tap a cell to see the piece there, and the same cell again to lay it. Tap a piece to lift it.")},
        {"tapAgain", tr("It fits. Tap the same cell again to lay it.")},
        {"doesNotFit", tr("The piece does not fit here. Move it, or turn it.")},
        {"noPieceLeft", tr("No such piece is left. Lift one first.")},
        {"fixedCell", tr("This cell cannot be changed with this tool.")},
        {"noFlip", tr("Nothing can flip here.")},
        {"pickNeighbor", tr("Now pick a free neighbor.")},
        {"pattern", tr("Pattern")},
        {"patternColors", tr("Colors")},
        {"colorCount", tr("%1: %2")},
        {"boardHas", tr("The board has:")},
        {"pieceCovers", tr("The piece covers:")},
        {"margins", tr("The margins count white minus black. All must be 0.")},
        {"outOfBalance", tr("Out of balance: %1.")},
        {"cellIs", tr("Cell %1: %2")},
        {"coveredBy", tr("under the piece on %1")},
        {"wouldCover", tr("The piece in hand would cover %1.")},
        {"castleColor", tr("color %1")},
        {"blocked", tr("blocked")},
        {"free", tr("free")},
        {"covered", tr("covered")},
        {"marked", tr("marked")},
        {"dark", tr("dark")},
        {"light", tr("light")},
        {"white", tr("white")},
        {"black", tr("black")},
        {"right", tr("✓ Right! %1")},
        {"wrong", tr("✗ Not quite. %1")},
        {"kept", tr("This task is not checked here. Your teacher will see your answer when you hand in.")},
        {"answerKept", tr("Your answer is kept. Your teacher will see it when you hand in.")},
        {"notOffered", tr("This page cannot offer this task. It will not count as untried.")},
        {"answerFirst", tr("Give an answer first.")},
        {"noTriesLeft", tr("You may go on, but no further try counts.")},
        {"oneRightAnswer", tr("The picture shows one right answer, which may not be yours.")},
        {"typeNumber", tr("Type a whole number.")},
        {"larger", tr("The answer is larger than that.")},
        {"smaller", tr("The answer is smaller than that.")},
        {"otherNumbers", tr("They are other numbers.")},
        {"owesPieces", tr("Every cell is covered, but the tray has pieces that must be used.")},
        {"morePossible", tr("You have %1, but more are possible.")},
        {"fewerPossible", tr("You have %1, but it can be done with fewer.")},
        {"moreToMark", tr("Each marked cell can be left, but there are more.")},
        {"wrongMark", tr("Not every marked cell can be left.")},
        {"wrongBlocking", tr("Blocking these does not do it. Free a cell, and try another.")},
        {"guess", tr("The piece on %1 and %2 is a guess: each of its cells has another free neighbor.")},
        {"wasForced", tr("Each piece that you laid had a cell with only one free neighbor.")},
        {"oneColor", tr("Mark free cells of one color only.")},
        {"crowded", tr("%1 and %2: one cell must go without.")},
        {"notCrowded",
         tr("%1 and %2: that is still enough for all. Add cells that share these neighbors, or start elsewhere.")},
        {"markRestOfLine", tr("Mark the other covered cells of the row or column too.")},
        {"oneLine", tr("The marks must all lie in one row, or all in one column.")},
        {"colorInPieces", tr("Every block is placed, but color %1 is in pieces. Lift a block, and move it.")},
    };
}

QJsonObject webPlurals() {
    // Past 100, no language's rule looks at more than the last two digits.
    constexpr int kCounts = 200;
    std::map<QString, std::pair<QStringList, QString>> tables;
    for (int count = 0; count < kCounts; ++count) {
        const QRegularExpression number("(?<![%\\d])" + numeral(count) + "(?!\\d)");
        const QJsonObject texts = pluralsFor(count);
        for (const QString& name : texts.keys()) {
            auto& [forms, pick] = tables[name];
            const QString form = texts[name].toString().replace(number, "%1");
            if (!forms.contains(form)) forms << form;
            pick += QString::number(forms.indexOf(form));
        }
    }
    QJsonObject plurals;
    for (const auto& [name, table] : tables)
        plurals[name] = QJsonObject{{"forms", QJsonArray::fromStringList(table.first)}, {"pick", table.second}};
    return plurals;
}

} // namespace dominoscope::app
