/// What a sender gives to, or gets from, the people that files go to.
#include "commands.h"
#include "secrets.h"
#include "web/reader.h"

namespace featherlock::cli {

int keygenCommand(const QStringList& words) {
    Arguments arguments("keygen [options]",
                        Say::tr("Saves a new private key, and prints its public key. Others "
                                "encrypt to that with --recipient."));
    arguments.add({
        {{"o", "output"}, Say::tr("The private key's file (default: featherlock.key)."), "FILE"},
        {"passphrase-file",
         Say::tr("Protect the key with the first line of F. On a terminal, keygen asks."), "F"},
        {"show", Say::tr("Make no key: print the public key of this private key file."), "FILE"},
    });
    if (!arguments.parse(words))
        return 0;
    arguments.files(0, 0);
    if (arguments.has("show")) {
        printLine(Identity::recipientOf(arguments.value("show")).toString());
        return 0;
    }

    const QString path = arguments.has("output") ? arguments.value("output") : "featherlock.key";
    std::optional<Password> passphrase = passwordFromOption(arguments, "passphrase-file");
    if (!passphrase && interactive()) {
        passphrase = askNewPassword(Say::tr("Passphrase (empty for none): "), "passphrase-file");
        if (passphrase->empty())
            passphrase.reset();
    }
    const Identity identity = Identity::generate();
    try {
        identity.save(path, passphrase);
    } catch (const Error& error) {
        printNote({}, error.message()); // There is no --force to point to.
        return error.exitStatus();
    }
    printNote(path,
              Say::tr("The private key is saved. Keep it secret, and keep a backup: it cannot "
                      "be made again. Share the public key:"));
    printLine(identity.recipient().toString());
    return 0;
}

int readerCommand(const QStringList& words) {
    Arguments arguments("reader [-o FILE] [--force]",
                        Say::tr("Saves the browser reader: one HTML file that opens envelopes "
                                "offline, with nothing to install."));
    arguments.add({
        {{"o", "output"}, Say::tr("Where to save it (default: featherlock-reader.html)."), "FILE"},
        forceOption(),
    });
    if (!arguments.parse(words))
        return 0;
    arguments.files(0, 0);
    const QString path =
        arguments.has("output") ? arguments.value("output") : "featherlock-reader.html";
    web::saveReader(path, arguments.has("force"));
    printLine(path);
    return 0;
}

} // namespace featherlock::cli
