#include "handlers/passwords.h"

#include <idn-free.h>
#include <qpdf/QUtil.hh>
#include <sodium.h>
#include <stringprep.h>

#include <algorithm>

namespace featherlock {
namespace {

/// Such a password is the same in every form, so it need not pass through another library's memory.
bool isPrintableAscii(const Password& password) {
    const std::string_view bytes = password.utf8().view();
    return std::all_of(bytes.begin(), bytes.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

} // namespace

Secret composed(const Password& password) {
    if (isPrintableAscii(password))
        return password.utf8();
    const std::string_view bytes = password.utf8().view();
    QString typed = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QString normal = typed.normalized(QString::NormalizationForm_C);
    const Password result(normal);
    wipe(typed);
    wipe(normal);
    return result.utf8();
}

std::optional<Secret> saslPrepared(const Password& password) {
    if (isPrintableAscii(password))
        return password.utf8();
    const Secret& typed = password.utf8();
    if (typed.view().find('\0') != std::string_view::npos)
        return {};
    Secret terminated(typed.size() + 1);
    std::copy_n(typed.data(), typed.size(), terminated.data());
    // By name: given the table `stringprep_saslprep` itself, the Windows build hangs.
    char* text = nullptr;
    if (stringprep_profile(terminated.view().data(), &text, "SASLprep", {}) != STRINGPREP_OK)
        return {};
    Secret prepared{std::string_view(text)};
    sodium_memzero(text, prepared.size());
    idn_free(text);
    return prepared;
}

std::optional<Secret> pdfDocEncoded(const Password& password) {
    if (isPrintableAscii(password))
        return password.utf8();
    std::string utf8(composed(password).view());
    std::string encoded;
    encoded.reserve(utf8.size());
    std::optional<Secret> result;
    if (QUtil::utf8_to_pdf_doc(utf8, encoded))
        result.emplace(encoded);
    sodium_memzero(utf8.data(), utf8.size());
    sodium_memzero(encoded.data(), encoded.size());
    return result;
}

} // namespace featherlock
