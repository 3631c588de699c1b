#include "password_generator.h"

#include <sodium.h>

#include <string_view>

namespace featherlock::gui {

QString generatePassword() {
    constexpr std::string_view alphabet =
        "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    constexpr int groups = 4;
    constexpr int groupLength = 5;
    if (sodium_init() < 0)
        qFatal("libsodium could not start");

    QString password;
    password.reserve(groups * (groupLength + 1));
    for (int i = 0; i < groups * groupLength; ++i) {
        if (i > 0 && i % groupLength == 0)
            password += u'-';
        password += QLatin1Char(alphabet[randombytes_uniform(alphabet.size())]);
    }
    return password;
}

} // namespace featherlock::gui
