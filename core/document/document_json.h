#pragma once

#include "core/document/document.h"
#include "core/text/json_text.h"

namespace dominoscope {

/// A document's fields without the format's name and version, for formats that hold documents.
[[nodiscard]] Json fieldsOf(const Document& document);
[[nodiscard]] Document documentFrom(const FieldReader& fields);
/// Only the step, the settings, the camera and the seed.
[[nodiscard]] View viewFrom(const FieldReader& fields);
[[nodiscard]] Settings settingsFrom(const FieldReader& fields);
/// Files keep marks and flips among the settings. This moves them into the subject.
[[nodiscard]] Document withHandworkFromSettings(Document document);

/// The other way: the settings as a file keeps them.
[[nodiscard]] Settings settingsWithHandwork(const Document& document);

/// Parses a file of one of our JSON formats, and refuses another format or a version newer than `newest`.
[[nodiscard]] Result<Json> parseVersioned(std::string_view text, const std::string& format, int newest);

} // namespace dominoscope
