#include "secrets.h"

namespace featherlock::cli {
namespace {

Identity loadIdentity(const QString& path, const std::optional<Password>& passphrase) {
    try {
        return Identity::load(path, passphrase);
    } catch (const Error& error) {
        if (error.cause() != Cause::PasswordNeeded)
            throw;
        if (!interactive())
            throw Error(error.cause(), error.message() + " (--passphrase-file)");
    }
    return Identity::load(path, askPassword(Say::tr("Passphrase for %1: ").arg(path)));
}

} // namespace

void checkStandardInput(const Arguments& arguments, std::initializer_list<const char*> options) {
    qsizetype uses = 0;
    for (const char* option : options)
        uses += arguments.values(option).count("-");
    if (uses > 1)
        throw usageError(Say::tr("Only one password or key can come from standard input. Give the "
                                 "others in files."));
}

std::optional<Password> passwordFromOption(const Arguments& arguments, const char* option) {
    if (!arguments.has(option))
        return {};
    const QString path = arguments.value(option);
    try {
        return path == "-" && interactive() ? askPassword(QStringLiteral("--%1: ").arg(option))
                                            : Password::fromFile(path);
    } catch (const Error& error) {
        throw Error(error.cause(), QStringLiteral("--%1: %2").arg(option, error.message()));
    }
}

Password askNewPassword(const QString& prompt, const char* option) {
    if (!interactive())
        throw usageError(
            Say::tr("There is no terminal to ask for a password. Use --%1.").arg(option));
    for (int attempt = 0; attempt < 3; ++attempt) {
        Password password = askPassword(prompt);
        if (password == askPassword(Say::tr("Again: ")))
            return password;
        printNote({}, Say::tr("The two differ."));
    }
    throw usageError(Say::tr("The password was not confirmed."));
}

QList<QCommandLineOption> credentialOptions() {
    return {
        {"password-file",
         Say::tr("Open encrypted input with the first line of F (\"-\" is standard input)."), "F"},
        {"identity", Say::tr("Open encrypted input with this private key. Repeatable."), "FILE"},
        {"passphrase-file", Say::tr("The private key's passphrase is the first line of F."), "F"},
    };
}

Credentials credentialsFrom(const Arguments& arguments) {
    checkStandardInput(arguments, {"password-file", "identity", "passphrase-file"});
    Credentials credentials;
    credentials.password = passwordFromOption(arguments, "password-file");
    const std::optional<Password> passphrase = passwordFromOption(arguments, "passphrase-file");
    for (const QString& path : arguments.values("identity"))
        credentials.identities.push_back(loadIdentity(path, passphrase));
    return credentials;
}

} // namespace featherlock::cli
