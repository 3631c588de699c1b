#include "batch_inputs.h"
#include "batch_run.h"
#include "commands.h"
#include "protection_options.h"
#include "secrets.h"

namespace featherlock::cli {
namespace {

QString outputHelp(const char* ending) {
    return Say::tr("The output file or, for a folder or several inputs, a folder (default: "
                   "NAME.%1.pdf beside "
                   "the input).")
        .arg(ending);
}

QList<QCommandLineOption> openingListOptions() {
    return listOptions(Say::tr("Open the files that were encrypted with this CSV list."));
}

/// Says what is wrong with the options before anyone types a password.
void checkSettings(const Protection& settings) {
    for (const Problem& problem : checkProtection(settings)) {
        if (problem.fatal && problem.field != Problem::Field::UserPassword &&
            problem.field != Problem::Field::OwnerPassword)
            throw Error(problem.finding);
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
            throw Error(problem.finding);
    }
    for (const Problem& problem : problems)
        printNote({}, Say::tr("Warning: %1").arg(problem.finding.text()));
}

} // namespace

int encryptCommand(const QStringList& words) {
    Arguments arguments(
        "encrypt [options] FILE...",
        Say::tr("Encrypts PDFs. For one that is already encrypted, starts over with the new "
                "protection; \"change\" keeps what it is not told to change."));
    arguments.add(protectionOptions());
    arguments.add(listOptions(Say::tr("Take the files and their passwords from a CSV list.")));
    arguments.add({{"generate-passwords",
                    Say::tr("Generate a password for each file, and save them in this list. An "
                            "interrupted run goes on from it."),
                    "LIST.csv"}});
    arguments.add(outputOptions(outputHelp("encrypted")) + batchOptions());
    if (!arguments.parse(words))
        return 0;
    const bool listed = arguments.has("list");
    const QString generated = arguments.value("generate-passwords");
    if (listed && (!arguments.files(0).isEmpty() || arguments.has("user-password-file")))
        throw usageError(Say::tr("With --list, the files and user passwords come from the list."));
    if (!generated.isEmpty() && (listed || arguments.has("user-password-file") || generated == "-"))
        throw usageError(Say::tr("--generate-passwords takes a file's name, and goes with "
                                 "neither --list nor --user-password-file."));
    if (arguments.has("certificate") && (listed || !generated.isEmpty()))
        throw usageError(
            Say::tr("Passwords cannot be mixed with certificates in one file, so "
                    "--certificate goes with neither --list nor --generate-passwords."));
    checkFiles(arguments, Verb::Encrypt);
    Protection protection = settingsFrom(arguments);
    checkSettings(protection);
    protection.userPassword = newPasswordFromOption(arguments, "user-password-file");
    protection.ownerPassword = newPasswordFromOption(arguments, "owner-password-file");
    if (!generated.isEmpty()) {
        // The checks need a password like those that the files will get.
        protection.userPassword = Password(generatePassword());
        askForMissingPasswords(protection);
        reportProblems(protection);
        protection.userPassword.reset();
    } else if (!listed) {
        askForMissingPasswords(protection);
        reportProblems(protection);
    }
    return runFiles(arguments, {.operation = Encrypt{protection}, .generatedList = generated});
}

int decryptCommand(const QStringList& words) {
    Arguments arguments("decrypt [options] FILE...",
                        Say::tr("Saves plain copies of encrypted PDFs, readable by you alone."));
    arguments.add(outputOptions(outputHelp("decrypted")) + batchOptions() + openingListOptions());
    return arguments.parse(words) ? runFiles(arguments, {Decrypt()}) : 0;
}

int verifyCommand(const QStringList& words) {
    Arguments arguments(
        "verify [options] FILE...",
        Say::tr("Checks that no byte has changed in a file with ASCON, Xoodyak or the PDF MAC."));
    arguments.add(batchOptions() + openingListOptions());
    return arguments.parse(words) ? runFiles(arguments, {Verify()}) : 0;
}

int infoCommand(const QStringList& words) {
    Arguments arguments("info [options] FILE...",
                        Say::tr("Shows how PDFs are protected. It needs no password, and so "
                                "authenticates nothing."));
    arguments.add(reportOptions());
    return arguments.parse(words) ? runFiles(arguments, {Inspect()}) : 0;
}

} // namespace featherlock::cli
