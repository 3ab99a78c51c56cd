#pragma once

#include "app/paint/cell_tracer.h"
#include "app/paint/hull.h"
#include "app/paint/polycube.h"

namespace dominoscope::app {

/// What fills a box at one moment.
struct Filling {
    struct Piece {
        std::vector<Cell> cells;
        QRgb color = 0;
        /// How far it still is above its place.
        float height = 0;
        friend bool operator==(const Piece&, const Piece&) = default;
    };
    std::vector<Piece> pieces;
    /// As in a `CellTrace`.
    std::vector<QRgb> tints;
    QRgb plain = 0;
    /// Cells with no piece are cubes too. If not, the box stands open, with its floor and its far walls.
    bool isClosed = false;
    /// By how much of its distance from the middle each piece has moved away, or each layer if there are no pieces.
    float apart = 0;

    friend bool operator==(const Filling&, const Filling&) = default;
};

/// A filled box as meshes around the origin. O(cells) to make.
class BoxModel {
public:
    struct Aim {
        Cell cell;
        /// The empty place against the face that is pointed at, if the box has one.
        std::optional<Cell> beside;
    };

    /// Keeps a reference to `board`.
    BoxModel(const Board& board, Filling filling);

    [[nodiscard]] const Filling& filling() const { return filling_; }
    [[nodiscard]] const SolidFigure& figure() const { return figure_; }
    [[nodiscard]] const Hull& hull() const { return hull_; }
    /// The cells that are not blocked.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] bool standsOpen() const { return figure_.backdrop != nullptr; }
    /// Whether a cube is drawn for it.
    [[nodiscard]] bool shows(Cell cell) const {
        return board_.contains(cell) && owners_[board_.indexOf(cell)] != kNone;
    }
    /// From `cornerOfCube` to where it is drawn. Any cell will do.
    [[nodiscard]] QVector3D offsetOf(Cell cell) const;
    [[nodiscard]] QVector3D cornerOf(Cell cell) const { return cornerOfCube(cell) + offsetOf(cell); }
    /// A piece that is not part of the filling, where it would lie.
    [[nodiscard]] Mesh meshOf(const Filling::Piece& piece) const;

    [[nodiscard]] std::optional<Aim> aimAt(QPointF units, const Projection& projection) const;
    /// Each piece as a closed surface in its true color, and then all other cubes as one.
    [[nodiscard]] std::vector<Mesh> parts() const;

private:
    static constexpr int kNone = -2;
    /// A cube of no piece.
    static constexpr int kLoose = -1;

    [[nodiscard]] QColor colorOf(Cell cell) const;
    /// Whether the cube beside `cell` moves with it.
    [[nodiscard]] bool staysBeside(Cell cell, int side) const;
    [[nodiscard]] bool isBuried(Cell cell) const;
    void addPiece(Mesh& mesh, const Filling::Piece& piece, QVector3D offset, const std::vector<Cell>& buried) const;
    [[nodiscard]] Mesh looseCubes() const;
    [[nodiscard]] Mesh walls() const;

    const Board& board_;
    Filling filling_;
    std::vector<Cell> cells_;
    /// By index: a piece's number, `kLoose` or `kNone`.
    std::vector<int> owners_;
    QVector3D middle_;
    std::vector<QVector3D> pieceOffsets_;
    Hull hull_;
    SolidFigure figure_;
    /// Without gaps, which the pointer would fall through.
    SolidFigure whole_;
};

} // namespace dominoscope::app
