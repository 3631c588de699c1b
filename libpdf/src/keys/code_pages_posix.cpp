#include "keys/code_pages.h"

#include <iconv.h>

#include <memory>

namespace featherlock {
namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, decltype(&iconv_close)>;

Converter converterFor(const QByteArray& name, Recoding way) {
    const iconv_t opened = way == Recoding::ToUtf8 ? iconv_open("UTF-8", name.constData())
                                                   : iconv_open(name.constData(), "UTF-8");
    return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

} // namespace

bool isCodePage(const QByteArray& name) {
    return converterFor(name, Recoding::ToUtf8) != nullptr;
}

std::optional<Secret> recodedBySystem(Secret text, const QByteArray& name, Recoding way) {
    const Converter converter = converterFor(name, way);
    Secret room(8 * text.size() + 8); // Enough for an escape sequence at every character.
    char* in = reinterpret_cast<char*>(text.data());
    char* out = reinterpret_cast<char*>(room.data());
    std::size_t inLeft = text.size();
    std::size_t outLeft = room.size();
    if (!converter || iconv(converter.get(), &in, &inLeft, &out, &outLeft) != 0 ||
        iconv(converter.get(), nullptr, nullptr, &out, &outLeft) != 0)
        return {};
    return Secret(room.view().substr(0, room.size() - outLeft));
}

} // namespace featherlock
