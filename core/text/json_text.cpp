#include "core/text/json_text.h"

#include "core/basics/as_is.h"
#include "core/text/text.h"

namespace dominoscope {

Result<Json> parseJson(std::string_view text, const Json::parser_callback_t& filter) {
    if (const Result<void> bounded = checkJsonLimits(text); !bounded) return failureOf(bounded);
    const std::size_t start = startOfJson(text);
    std::string_view body = text.substr(start);
    // What a paste picked up below the JSON is no part of it.
    if (const std::size_t end = body.find_last_of("]}");
        end != std::string_view::npos && !LineReader(body.substr(end + 1)).nextContent())
        body = body.substr(0, end + 1);
    try {
        return Json::parse(body, filter);
    } catch (const Json::parse_error& error) {
        const bool cutShort = error.byte > body.size();
        return Failure(errorAtOffset(text, start + std::max<std::size_t>(error.byte, 1) - 1,
                                     cutShort ? say("the file is damaged: it ends in the middle of its JSON")
                                              : say("the file is damaged: this is not valid JSON")));
    } catch (const Json::exception&) {
        return refuse(say("the file is damaged: it holds a number too large to read"));
    }
}

std::string writeJson(const Json& json) {
    const std::string plain = json.dump(2, ' ', false, Json::error_handler_t::replace);
    std::string text;
    text.reserve(plain.size() + 1);
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (static_cast<unsigned char>(plain[at]) < 0x80) {
            text += plain[at];
            continue;
        }
        // Reading would turn a title's dash into a hyphen, so such characters are saved as escapes.
        const std::string character(characterAt(plain, at));
        const std::string escaped = Json(character).dump(-1, ' ', true);
        text += decodeText(character) == character ? character : escaped.substr(1, escaped.size() - 2);
        at += character.size() - 1;
    }
    return text + "\n";
}

JsonPath FieldReader::pathTo(std::string_view key, int position) const {
    JsonPath path = path_;
    path.emplace_back(key);
    if (position >= 0) path.push_back(std::to_string(position));
    return path;
}

void FieldReader::complain(std::string_view key, Phrase cause, int position) const {
    cause.arguments.insert(cause.arguments.begin(), verbatim(quote(key)));
    if (!failed()) *error_ = errorAtPath(text_, pathTo(key, position), cause);
}

const Json* FieldReader::find(const char* key, bool (Json::*hasType)() const noexcept, const Phrase& expected) const {
    const auto found = object_->find(key);
    if (found == object_->end()) return nullptr;
    if (((*found).*hasType)()) return &*found;
    complain(key, say("%1 must be %2", {expected}));
    return nullptr;
}

std::string FieldReader::text(const char* key, std::string fallback) const {
    const Json* value = find(key, &Json::is_string, say("text"));
    return value != nullptr ? value->get<std::string>() : std::move(fallback);
}

std::vector<std::string> FieldReader::texts(const char* key) const {
    std::vector<std::string> all;
    for (const Json& each : list(key)) {
        if (each.is_string())
            all.push_back(each.get<std::string>());
        else
            complain(key, say("%1 must be a list of texts"), static_cast<int>(all.size()));
    }
    return all;
}

int FieldReader::whole(const char* key, int least, int most, int fallback) const {
    return find(key, &Json::is_number_integer, say("a whole number")) != nullptr
               ? static_cast<int>(real(key, least, most, fallback))
               : fallback;
}

double FieldReader::real(const char* key, double least, double most, double fallback) const {
    const Json* value = find(key, &Json::is_number, say("a number"));
    if (value == nullptr) return fallback;
    if (const auto number = value->get<double>(); number >= least && number <= most) return number;
    complain(key, say("%1 must be from %2 to %3", {asIs(least), asIs(most)}));
    return fallback;
}

const Json& FieldReader::list(const char* key) const {
    static const Json kEmpty = Json::array();
    const Json* value = find(key, &Json::is_array, say("a list"));
    return value != nullptr ? *value : kEmpty;
}

FieldReader FieldReader::object(const char* key) const {
    static const Json kEmpty = Json::object();
    const Json* value = find(key, &Json::is_object, say("an object"));
    return {text_, value != nullptr ? *value : kEmpty, *error_, pathTo(key, -1)};
}

FieldReader FieldReader::element(const char* key, int position) const {
    const Json& value = list(key).at(position);
    if (!value.is_object()) complain(key, say("%1 must be a list of objects"), position);
    return {text_, value, *error_, pathTo(key, position)};
}

bool FieldReader::flag(const char* key, bool fallback) const {
    const Json* value = find(key, &Json::is_boolean, say("true or false"));
    return value != nullptr ? value->get<bool>() : fallback;
}

} // namespace dominoscope
