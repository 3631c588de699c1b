#include "batch_run.h"
#include "commands.h"
#include "protection_options.h"
#include "secrets.h"

namespace featherlock::cli {
namespace {

QString outputHelp(const char* ending) {
    return Say::tr("The output file or, for several inputs, a folder (default: NAME.%1.pdf beside "
                   "the input).")
        .arg(ending);
}

/// Says what is wrong with the options before anyone types a password.
void checkSettings(const Arguments& arguments) {
    for (const Problem& problem : checkProtection(settingsFrom(arguments))) {
        if (problem.fatal && problem.field != Problem::Field::UserPassword &&
            problem.field != Problem::Field::OwnerPassword)
            throw usageError(problem.text);
    }
}

bool lacks(const Protection& protection, Problem::Field field) {
    const std::vector<Problem> problems = checkProtection(protection);
    return std::any_of(problems.begin(), problems.end(),
                       [&](const Problem& problem) { return problem.field == field; });
}

void askForMissingPasswords(Protection& protection) {
    if (!protection.userPassword && lacks(protection, Problem::Field::UserPassword))
        protection.userPassword =
            askNewPassword(Say::tr("New user password: "), "user-password-file");
    if (!protection.ownerPassword && lacks(protection, Problem::Field::OwnerPassword) &&
        interactive())
        protection.ownerPassword =
            askNewPassword(Say::tr("New owner password: "), "owner-password-file");
}

void reportProblems(const Protection& protection) {
    const std::vector<Problem> problems = checkProtection(protection);
    for (const Problem& problem : problems) {
        if (problem.fatal)
            throw usageError(problem.text);
    }
    for (const Problem& problem : problems)
        printNote({}, Say::tr("Warning: %1").arg(problem.text));
}

} // namespace

int encryptCommand(const QStringList& words) {
    Arguments arguments(
        "encrypt [options] FILE...",
        Say::tr("Encrypts PDFs. For one that is already encrypted, starts over with the new "
                "protection; \"change\" keeps what it is not told to change."));
    arguments.add(protectionOptions());
    arguments.add(
        {{"list", Say::tr("Take the files and their passwords from a CSV list."), "FILE.csv"}});
    arguments.add(outputOptions(outputHelp("encrypted")) + batchOptions());
    if (!arguments.parse(words))
        return 0;
    const bool listed = arguments.has("list");
    if (!listed)
        arguments.files(1);
    else if (!arguments.files(0).isEmpty() || arguments.has("user-password-file"))
        throw usageError(Say::tr("With --list, the files and user passwords come from the list."));
    checkSettings(arguments);
    BatchOrder order{protectionFrom(arguments)};
    if (listed)
        return runList(arguments, std::move(order));
    askForMissingPasswords(order.protection);
    reportProblems(order.protection);
    return runFiles(arguments, Verb::Encrypt, std::move(order));
}

int decryptCommand(const QStringList& words) {
    Arguments arguments("decrypt [options] FILE...",
                        Say::tr("Saves plain copies of encrypted PDFs, readable by you alone."));
    arguments.add(outputOptions(outputHelp("decrypted")) + batchOptions());
    return arguments.parse(words) ? runFiles(arguments, Verb::Decrypt, {}) : 0;
}

int verifyCommand(const QStringList& words) {
    Arguments arguments(
        "verify [options] FILE...",
        Say::tr("Checks that no byte has changed in a file with ASCON, Xoodyak or the PDF MAC."));
    arguments.add(batchOptions());
    return arguments.parse(words) ? runFiles(arguments, Verb::Verify, {}) : 0;
}

} // namespace featherlock::cli
