#include "keys/code_pages.h"

#include <QHash>

#include <windows.h>

namespace featherlock {
namespace {

/// 0 for a name that is not known.
UINT numberOf(const QByteArray& name) {
    static const QHash<QByteArray, UINT> named = {
        {"utf-8", CP_UTF8}, {"utf8", CP_UTF8}, {"macintosh", 10000}, {"latin1", 28591},
        {"koi8-r", 20866},  {"koi8-u", 21866}, {"shift-jis", 932},   {"sjis", 932},
        {"euc-jp", 20932},  {"gbk", 936},      {"gb2312", 936},      {"gb18030", 54936},
        {"big5", 950},      {"euc-kr", 949},
    };
    constexpr UINT firstNumbered = 37; // Those below stand for this computer's own.
    constexpr UINT beforeIso8859 = 28590;
    const QByteArray plain = name.toLower().replace('_', '-');
    const UINT number = plain.startsWith("cp")          ? plain.sliced(2).toUInt()
                        : plain.startsWith("iso-8859-") ? beforeIso8859 + plain.sliced(9).toUShort()
                                                        : named.value(plain);
    return number >= firstNumbered && IsValidCodePage(number) ? number : 0;
}

std::optional<Secret> converted(const Secret& text, UINT from, UINT to) {
    const int size = static_cast<int>(text.size());
    Secret wide(text.size() * sizeof(wchar_t));
    auto* units = reinterpret_cast<wchar_t*>(wide.data());
    const int count =
        MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, text.view().data(), size, units, size);
    Secret bytes(static_cast<std::size_t>(
        WideCharToMultiByte(to, 0, units, count, nullptr, 0, nullptr, nullptr)));
    if (bytes.empty() ||
        WideCharToMultiByte(to, 0, units, count, reinterpret_cast<char*>(bytes.data()),
                            static_cast<int>(bytes.size()), nullptr, nullptr) == 0)
        return {};
    return bytes;
}

} // namespace

bool isCodePage(const QByteArray& name) {
    return numberOf(name) != 0;
}

std::optional<Secret> recodedBySystem(Secret text, const QByteArray& name, Recoding way) {
    const UINT page = numberOf(name);
    if (text.empty())
        return text;
    if (way == Recoding::ToUtf8)
        return converted(text, page, CP_UTF8);
    // Windows puts a similar character, or "?", for one that the code page lacks.
    const std::optional<Secret> bytes = converted(text, CP_UTF8, page);
    return bytes && converted(*bytes, page, CP_UTF8) == text ? bytes : std::nullopt;
}

} // namespace featherlock
