#pragma once

#include "core/pieces/proofs/coloring.h"
#include "core/text/json_text.h"

namespace dominoscope {

// The field that holds the brush's colors.

[[nodiscard]] pieces::Coloring colorsFrom(const FieldReader& fields, const Board& board);
void addColors(Json& json, const Board& board, const pieces::Coloring& colors);

} // namespace dominoscope
