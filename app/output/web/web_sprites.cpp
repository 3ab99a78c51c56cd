#include "app/output/web/web_sprites.h"

#include "app/language/phrases.h"
#include "app/paint/board_painter.h"
#include "app/paint/painter_surface.h"
#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_layer.h"
#include "core/pieces/proofs/coloring.h"
#include "core/pieces/tray/catalog.h"

#include <QPainter>

namespace dominoscope::app {

namespace {

QImage spriteImage(int rows, int columns, const std::function<void(Surface&)>& paint) {
    const int cell = std::min(96, 480 / std::max(rows, columns));
    QImage image(columns * cell, rows * cell, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    PainterSurface surface(painter, 1);
    surface.setViewport({image.rect(), static_cast<double>(cell)});
    paint(surface);
    return image;
}

} // namespace

QJsonObject spritesOf(const Theme& theme, PictureStore& store) {
    QJsonObject sprites;
    const auto add = [&](const QString& name, const Board& board,
                         const std::function<void(const BoardPainter&, Surface&, Index)>& paint) {
        sprites[name] = store.add(spriteImage(board.rows(), board.columns(), [&](Surface& surface) {
            paint(BoardPainter(surface, theme, board), surface, board.firstIndex());
        }));
    };
    for (const Board& board : {Board(1, 2), Board(2, 1)})
        add(board.rows() == 1 ? "L" : "U", board, [&](const BoardPainter& painter, Surface&, Index at) {
            const Index other = board.indexOf({board.rows() - 1, board.columns() - 1});
            painter.domino(at, other, pieceInk(theme, theme.laid));
            painter.pin(at, other, inkOn(theme.laid));
        });
    const Board cell(1, 1);
    add("#", cell, [&](const BoardPainter& painter, Surface&, Index) {
        painter.cells({false, true}, [](Index) { return CellLook{Square::Blocked, 0}; });
    });
    add("mark", cell, [&](const BoardPainter& painter, Surface&, Index at) {
        painter.frame(at, at, theme.bad);
        painter.triangle(at, theme.bad);
    });
    add("picked", cell, [&](const BoardPainter& painter, Surface&, Index at) { painter.frame(at, at, theme.focus); });
    for (const bool white : {true, false})
        add(white ? "W" : "B", cell, [&](const BoardPainter& painter, Surface&, Index at) {
            painter.domino(at, at, pieceInk(theme, white ? theme.white : theme.black));
        });
    for (int color = 0; color < pieces::kMaxColors; ++color)
        add(QString::number(color + 1), cell, [&](const BoardPainter& painter, Surface& surface, Index at) {
            surface.box(squareLayout().boxOf({}), 0, {brushColor(theme, color), theme.gridLine, 0.02});
            paintBrushPattern(surface, theme, painter.center(at), color);
        });
    return sprites;
}

QJsonArray piecesOf(const pieces::Tray& tray, const Theme& theme, PictureStore& store) {
    QJsonArray all;
    for (int at = 0; at < tray.count(); ++at) {
        const pieces::Piece& piece = tray.pieces[at];
        const std::vector<pieces::Shape> shapes = pieces::orientationsIn(tray, piece.cells);
        const auto numberOf = [&](const pieces::Shape& shape) {
            return static_cast<int>(std::find(shapes.begin(), shapes.end(), shape) - shapes.begin());
        };
        QJsonArray forms;
        for (const pieces::Shape& shape : shapes) {
            QJsonArray cells;
            for (const Cell cell : shape)
                cells.append(QJsonArray{cell.row, cell.column});
            const Ink ink = pieceInk(theme, pieceColor(theme, colorNumberOf(tray, {at, shape})));
            forms << QJsonObject{{"cells", cells},
                                 {"rows", pieces::heightOf(shape)},
                                 {"columns", pieces::widthOf(shape)},
                                 {"turned", numberOf(tray.turns ? pieces::turned(shape) : shape)},
                                 {"flipped", numberOf(tray.mayFlip() ? pieces::flipped(shape) : shape)},
                                 {"picture", store.add(spriteImage(pieces::heightOf(shape), pieces::widthOf(shape),
                                                                   [&](Surface& surface) {
                                                                       paintPiece(surface, squareLayout(), shape, ink);
                                                                   }))}};
        }
        all << QJsonObject{{"name", toQString(pieces::wordsFor(piece))},
                           {"least", piece.least},
                           {"most", piece.most == pieces::kAnyNumber ? QJsonValue() : piece.most},
                           {"forms", forms}};
    }
    return all;
}

} // namespace dominoscope::app
