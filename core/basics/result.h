#pragma once

#include "core/basics/phrase.h"

#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace dominoscope {

/// Why input was refused, and where. Lines and columns count from 1; 0 means that none applies.
struct Error {
    std::string cause;
    int line = 0;
    int column = 0;
    /// The input may be well formed, but it is larger than a stated limit.
    bool pastLimit = false;
    /// The cause, for other languages. If it is empty, there is only the English.
    Phrase phrase = {};

    [[nodiscard]] Phrase why() const { return phrase.empty() ? verbatim(cause) : phrase; }

    /// `file:line:column: cause`, without the parts that are not known.
    [[nodiscard]] std::string message(std::string_view file) const {
        std::string place(file);
        for (const int number : {line, line > 0 ? column : 0}) {
            if (number > 0) place.append(place.empty() ? "" : ":").append(std::to_string(number));
        }
        return place.empty() ? cause : place + ": " + cause;
    }
};

template <class Value>
using Result = tl::expected<Value, Error>;
using Failure = tl::unexpected<Error>;

[[nodiscard]] inline Failure refuse(std::string cause, int line = 0, int column = 0) {
    return Failure(Error{std::move(cause), line, column, false});
}

[[nodiscard]] inline Failure refuseAsTooLarge(std::string cause, int line = 0, int column = 0) {
    return Failure(Error{std::move(cause), line, column, true});
}

[[nodiscard]] inline Failure refuse(const Phrase& cause, int line = 0, int column = 0) {
    return Failure(Error{english(cause), line, column, false, cause});
}

[[nodiscard]] inline Failure refuseAsTooLarge(const Phrase& cause, int line = 0, int column = 0) {
    return Failure(Error{english(cause), line, column, true, cause});
}

/// Hands a failed result's error on to the caller.
template <class Value>
[[nodiscard]] Failure failureOf(const Result<Value>& result) {
    return Failure(result.error());
}

} // namespace dominoscope
