#pragma once

#include "core/basics/result.h"

#include <stdexcept>

namespace dominoscope {

/// A checker rejected what a search found. That is a bug in one of them, so it unwinds the whole job or command.
struct FailedCheck : std::logic_error {
    explicit FailedCheck(const std::string& cause)
        : std::logic_error("a result failed its own check, which is a bug: " + cause) {}
};

/// Takes a checker's word on a search's result, and throws `FailedCheck` unless it is a pass.
inline void insistOn(const Result<void>& checked) {
    if (!checked) throw FailedCheck(checked.error().cause);
}

/// The same, but false if the result is only too large for its checker.
[[nodiscard]] inline bool isConfirmed(const Result<void>& checked) {
    if (!checked && checked.error().pastLimit) return false;
    insistOn(checked);
    return true;
}

} // namespace dominoscope
