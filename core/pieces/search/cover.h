#pragma once

#include "core/pieces/search/board_cover.h"

namespace dominoscope::pieces {

using Cover = BoardCover;

} // namespace dominoscope::pieces
