#pragma once

#include "core/text/json_place.h"

#include <nlohmann/json.hpp>

namespace dominoscope {

using Json = nlohmann::ordered_json;

/// Parses JSON, which may stand in a code fence. Bad syntax and deep nesting are refused with their place.
[[nodiscard]] Result<Json> parseJson(std::string_view text, const Json::parser_callback_t& filter = nullptr);

/// Indented, safe for text that is not valid UTF-8, and unchanged by `decodeText`.
[[nodiscard]] std::string writeJson(const Json& json);

/// Reads the fields of an object and keeps the first complaint, so that callers check once, at the end.
class FieldReader {
public:
    FieldReader(std::string_view text, const Json& object, std::optional<Error>& error, JsonPath path = {})
        : text_(text), object_(&object), error_(&error), path_(std::move(path)) {}

    [[nodiscard]] bool has(const char* key) const { return object_->contains(key); }
    [[nodiscard]] std::string text(const char* key, std::string fallback = {}) const;
    [[nodiscard]] std::vector<std::string> texts(const char* key) const;
    [[nodiscard]] int whole(const char* key, int least, int most, int fallback) const;
    [[nodiscard]] double real(const char* key, double least, double most, double fallback) const;
    /// An absent list or object reads as an empty one.
    [[nodiscard]] const Json& list(const char* key) const;
    [[nodiscard]] FieldReader object(const char* key) const;
    /// The object at `position` in the list `key`.
    [[nodiscard]] FieldReader element(const char* key, int position) const;
    [[nodiscard]] bool flag(const char* key, bool fallback) const;
    [[nodiscard]] bool failed() const { return error_->has_value(); }
    [[nodiscard]] const Json& json() const { return *object_; }
    /// `cause` has %1 for the key, and its own arguments from %2 on. It is placed at `key`, or at `position` in its
    /// list.
    void complain(std::string_view key, Phrase cause, int position = -1) const;

private:
    const Json* find(const char* key, bool (Json::*hasType)() const noexcept, const Phrase& expected) const;

    [[nodiscard]] JsonPath pathTo(std::string_view key, int position) const;

    std::string_view text_;
    const Json* object_;
    std::optional<Error>* error_;
    JsonPath path_;
};

} // namespace dominoscope
