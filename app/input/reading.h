#pragma once

#include "core/document/source.h"

#include <QString>

namespace dominoscope::app {

[[nodiscard]] Result<void> checkFileSize(std::int64_t bytes);

/// A file, or standard input for "-". Input past a limit is refused before it is all in memory.
/// `asSource` also holds it to the limits of boards and judge inputs.
[[nodiscard]] Result<std::string> readBytes(const QString& path, bool asSource = true);
[[nodiscard]] Result<std::string> readText(const QString& path, bool asSource = true);

/// A picture, a BurrTools puzzle or a text.
[[nodiscard]] Result<Source> sourceOfBytes(std::string bytes, const SourceOptions& options);

/// A source name such as `crazy:6`, or a file of any kind that the program reads.
[[nodiscard]] Result<Source> loadSource(const QString& source, const SourceOptions& options = {});

/// The judge input that a SOURCE stands for; `crazy:6` stands for the input `6`.
[[nodiscard]] Result<std::string> loadInput(const QString& source, std::uint64_t seed = 1);

/// How messages name a path.
[[nodiscard]] std::string displayName(const QString& path);

/// One of the program's own examples gets its words in the spoken language.
[[nodiscard]] Source withExampleTranslated(Source source);

} // namespace dominoscope::app
