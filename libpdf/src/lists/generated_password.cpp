#include "lists/generated_password.h"

#include "base/bytes.h"

#include <sodium.h>

namespace featherlock {
namespace {

constexpr std::string_view passwordAlphabet =
    "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
constexpr int passwordGroups = 4;
constexpr int passwordGroupLength = 5;

} // namespace

QString generatePassword() {
    startSodium();
    QString password;
    password.reserve(qsizetype{passwordGroups} * (passwordGroupLength + 1));
    for (int i = 0; i < passwordGroups * passwordGroupLength; ++i) {
        if (i > 0 && i % passwordGroupLength == 0)
            password += u'-';
        password += QLatin1Char(passwordAlphabet[randombytes_uniform(passwordAlphabet.size())]);
    }
    return password;
}

bool looksGenerated(const Password& password) {
    const std::string_view text = password.utf8().view();
    bool fits = text.size() == std::size_t{passwordGroups} * (passwordGroupLength + 1) - 1;
    for (std::size_t i = 0; fits && i < text.size(); ++i)
        fits = (i + 1) % (passwordGroupLength + 1) == 0
                   ? text[i] == '-'
                   : passwordAlphabet.find(text[i]) != std::string_view::npos;
    return fits;
}

} // namespace featherlock
