#pragma once

#include "core/document/subject.h"
#include "core/text/json_text.h"

namespace dominoscope {

// The fields of version 2 that hold a tray and the pieces that were laid.

[[nodiscard]] FreeBoard freeBoardFrom(const FieldReader& fields, Drawing drawing);
void addTray(Json& json, const Subject& subject);

} // namespace dominoscope
