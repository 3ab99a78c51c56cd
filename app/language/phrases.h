#pragma once

#include "core/basics/limits.h"
#include "core/basics/phrase.h"
#include "core/basics/result.h"
#include "core/board/board.h"

#include <QString>

#include <string_view>

namespace dominoscope::app {

/// Translates a literal outside a QObject. `sense` tells the translator which of two equal texts it is.
[[nodiscard]] QString tr(const char* text, const char* sense = nullptr);

[[nodiscard]] QString toQString(std::string_view text);
/// In the language of the window.
[[nodiscard]] QString toQString(const Phrase& phrase);
[[nodiscard]] QString numeral(std::int64_t number);
/// With this many digits after the decimal mark.
[[nodiscard]] QString numeral(double number, int decimals);
/// Translates the literals, picks the form for `number`, and puts that in for %1. Further arguments are left to `arg`.
[[nodiscard]] QString plural(std::int64_t number, const char* one, const char* several);
[[nodiscard]] QString cellCount(std::int64_t number);
[[nodiscard]] QString dominoCount(std::int64_t number);
[[nodiscard]] QString cellName(const Board& board, Index at);

/// One of the core's causes, with a capital and a full stop.
[[nodiscard]] QString sentence(std::string_view cause);
[[nodiscard]] QString sentence(const Phrase& cause);
/// `file:line:column: cause`, in the language of the window.
[[nodiscard]] QString messageOf(Error error, const QString& file = {});
/// A failure whose cause is that whole message.
[[nodiscard]] Failure placedIn(std::string_view file, const Error& error);

} // namespace dominoscope::app
