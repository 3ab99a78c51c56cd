#include "core/text/format_name.h"

namespace dominoscope {

std::string_view formatNamedIn(std::string_view json) {
    int depth = 0;
    std::string_view lastString;
    bool isFormatNext = false;
    for (std::size_t at = json.find('{'); at < json.size(); ++at) {
        const char symbol = json[at];
        if (symbol == '"') {
            const std::size_t start = at + 1;
            for (at = start; at < json.size() && json[at] != '"' && json[at] != '\n';)
                at += json[at] == '\\' ? 2 : 1;
            lastString = json.substr(start, at - start);
            if (isFormatNext) return lastString;
        } else if (symbol == ':' || symbol == ',') {
            isFormatNext = symbol == ':' && depth == 1 && lastString == "format";
        } else {
            depth += static_cast<int>(symbol == '{') - static_cast<int>(symbol == '}');
        }
    }
    return {};
}

} // namespace dominoscope
