#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/text/text.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

namespace dominoscope {

namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, decltype(&iconv_close)>;

Converter converterFrom(const char* encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw std::system_error(errno, std::generic_category(), encoding);
    return {opened, iconv_close};
}

/// Appends as much of `bytes` as is valid, and takes that off them.
void convert(const Converter& converter, std::string_view& bytes, std::string& text) {
    std::array<char, 4096> buffer;
    for (bool more = true; more;) {
        char* from = const_cast<char*>(bytes.data());
        char* to = buffer.data();
        std::size_t left = bytes.size();
        std::size_t room = buffer.size();
        more = iconv(converter.get(), &from, &left, &to, &room) == static_cast<std::size_t>(-1) && errno == E2BIG;
        text.append(buffer.data(), to);
        bytes = {from, left};
    }
}

/// The encodings are those that docs/formats.md promises.
std::string utf8Of(std::string_view bytes) {
    const bool unmarked = bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0;
    const bool little = unmarked || bytes.starts_with("\xFF\xFE");
    const bool wide = little || bytes.starts_with("\xFE\xFF");
    const Converter unicode = converterFrom(little ? "UTF-16LE" : (wide ? "UTF-16BE" : "UTF-8"));
    const Converter windows = converterFrom("CP1252");
    std::string text;
    text.reserve(bytes.size());
    for (convert(unicode, bytes, text); !bytes.empty(); convert(unicode, bytes, text)) {
        std::string_view stray = bytes.substr(0, wide ? 2 : 1);
        bytes.remove_prefix(stray.size());
        if (!wide) convert(windows, stray, text);
        if (!stray.empty()) text += "\uFFFD";
    }
    return text;
}

/// What other systems and word processors make of plain characters. No plain form is the longer one.
constexpr std::array<std::array<std::string_view, 2>, 14> kPlainForms{{
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u2007", " "},
    {"\u2009", " "},
    {"\u202F", " "},
    {"\u3000", " "},
    {"\f", " "},
    {"\v", " "},
    {"−", "-"},
    {"–", "-"},
    {"…", "..."},
}};

bool isPlainAscii(std::string_view bytes) {
    unsigned char unusual = 0;
    for (const char byte : bytes)
        unusual |= static_cast<unsigned char>(static_cast<signed char>(byte) < ' ' && byte != '\n' && byte != '\t');
    return unusual == 0;
}

} // namespace

Result<std::string> decodeText(std::string bytes) {
    if (std::ssize(bytes) > kMaxFileBytes) return refuseAsTooLarge(say("the text is past the limit of 256 MiB"));
    if (isPlainAscii(bytes)) return bytes;
    std::string text = utf8Of(bytes);
    // DOS ends a file with Ctrl-Z.
    if (text.ends_with('\x1A')) text.pop_back();
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const auto byte = static_cast<unsigned char>(rest.front());
        const auto* form = (byte >= ' ' && byte < 0xC0) || byte == '\n' || byte == '\t'
                               ? kPlainForms.end()
                               : std::find_if(kPlainForms.begin(), kPlainForms.end(),
                                              [&](const auto& each) { return rest.starts_with(each[0]); });
        if (form != kPlainForms.end()) {
            kept += (*form)[1].copy(&text[kept], (*form)[1].size());
            rest.remove_prefix((*form)[0].size());
        } else if (byte >= 0xF4 && rest >= "\xF4\x90") {
            // glibc lets through numbers past the end of Unicode, which JSON cannot hold.
            rest.remove_prefix(characterAt(rest, 0).size());
            kept += std::string_view("\uFFFD").copy(&text[kept], 3);
        } else if (byte >= ' ' || byte == '\n' || byte == '\t') {
            text[kept++] = rest.front();
            rest.remove_prefix(1);
        } else {
            text.resize(kept);
            const std::string_view lastLine = std::string_view(text).substr(text.rfind('\n') + 1);
            return refuse(say("this is not text: it holds the control byte %1",
                              {asIs(fmt::format("0x{:02X}", static_cast<unsigned>(byte)))}),
                          static_cast<int>(std::count(text.begin(), text.end(), '\n')) + 1,
                          Span{lastLine}.columnAt(lastLine.size()));
        }
    }
    text.resize(kept);
    return text;
}

} // namespace dominoscope
