#pragma once

#include "core/basics/phrase.h"
#include "core/sizes/shapes/shape_table.h"

namespace dominoscope::sizes {

/// "Triangle of side 9", or without a size "Triangle of side N".
[[nodiscard]] Phrase wordsFor(const ShapeFamily& family, std::optional<Size> size = {});

/// "5 of 24 sizes can be tiled"
[[nodiscard]] Phrase headlineOf(const ShapeTable& table);
/// What the table shows, and that it shows no more.
[[nodiscard]] Phrase statementOf(const ShapeTable& table);
/// The verdict on one size, with its reason.
[[nodiscard]] Phrase tell(const ShapeTable& table, const ShapeTable::Entry& entry);

/// What `sizes` prints, in the fields of a theorem: each proved size is a rule with step 0.
[[nodiscard]] std::string textOf(const ShapeTable& table);
[[nodiscard]] std::string jsonOf(const ShapeTable& table);

} // namespace dominoscope::sizes
