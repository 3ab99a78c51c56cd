#include "core/text/json_place.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/text/text.h"

#include <algorithm>

namespace dominoscope {

namespace {

constexpr int kMostFieldsInObject = 1000;

/// The offset of the quote that closes the string that opens at `at`.
std::size_t closingQuoteOf(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\' ? 1 : 0;
    return at;
}

std::size_t nextToken(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t\r\n,:", at), text.size());
}

/// The offset of the comma or bracket that ends the member at `at`.
std::size_t endOfMember(std::string_view text, std::size_t at) {
    for (int depth = 0; at < text.size(); ++at) {
        if (text[at] == '"')
            at = closingQuoteOf(text, at);
        else if (isOneOf(text[at], "[{"))
            ++depth;
        else if (depth == 0 && isOneOf(text[at], ",]}"))
            break;
        else if (isOneOf(text[at], "]}"))
            --depth;
    }
    return at;
}

std::optional<std::size_t> findMember(std::string_view text, std::size_t container, const std::string& step) {
    if (container >= text.size() || !isOneOf(text[container], "[{")) return std::nullopt;
    std::size_t at = nextToken(text, container + 1);
    for (int position = 0; at < text.size() && !isOneOf(text[at], "]}"); ++position) {
        if (text[container] == '[' ? std::to_string(position) == step
                                   : text.substr(at + 1, closingQuoteOf(text, at) - at - 1) == step)
            return at;
        at = nextToken(text, endOfMember(text, at));
    }
    return std::nullopt;
}

} // namespace

std::size_t startOfJson(std::string_view text) {
    return std::min(text.find_first_of("{["), text.size());
}

Error errorAtOffset(std::string_view text, std::size_t offset, const Phrase& cause) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return refuse(cause, static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
                  Span{line}.columnAt(line.size()))
        .value();
}

Error errorAtPath(std::string_view text, const JsonPath& path, const Phrase& cause) {
    std::size_t value = startOfJson(text);
    std::size_t place = value;
    for (const std::string& step : path) {
        const std::optional<std::size_t> member = findMember(text, value, step);
        if (!member) break;
        place = *member;
        value = text[value] == '[' ? place : nextToken(text, closingQuoteOf(text, place) + 1);
    }
    return errorAtOffset(text, place, cause);
}

Result<void> checkJsonLimits(std::string_view text) {
    std::vector<int> fieldsAtDepth;
    for (std::size_t at = startOfJson(text); at < text.size(); ++at) {
        const char symbol = text[at];
        if (symbol == '"') at = closingQuoteOf(text, at);
        if (symbol == '[' || symbol == '{') fieldsAtDepth.push_back(0);
        if (symbol == ']' || symbol == '}') fieldsAtDepth.pop_back();
        if (fieldsAtDepth.empty()) break;
        const bool tooWide = symbol == ':' && ++fieldsAtDepth.back() > kMostFieldsInObject;
        if (!tooWide && std::ssize(fieldsAtDepth) <= kMaxNesting) continue;
        Error error = errorAtOffset(text, at,
                                    tooWide ? say("an object is past the limit of %1 fields", {kMostFieldsInObject})
                                            : say("brackets nest past the limit of %1 levels", {asIs(kMaxNesting)}));
        error.pastLimit = true;
        return Failure(error);
    }
    return {};
}

} // namespace dominoscope
