#include "batch_run.h"
#include "commands.h"
#include "secrets.h"

#include <featherlock/batch.h>
#include <featherlock/password_list.h>

#include <QDir>
#include <QFileInfo>

namespace featherlock::cli {
namespace {

QList<QCommandLineOption> outputOptions(const char* ending) {
    return {
        {{"o", "output"},
         Say::tr("The output file or, for several inputs, a folder (default: NAME.%1.pdf beside "
                 "the input).")
             .arg(ending),
         "OUT"},
        forceOption(),
        {"ignore-permissions", Say::tr("Go on although the input's owner has restricted it.")},
    };
}

QList<QCommandLineOption> protectionOptions() {
    QStringList cipherNames;
    for (const CipherInfo& info : ciphers())
        cipherNames << QLatin1String(info.name);
    QStringList permissionNames;
    for (const PermissionInfo& info : permissionList())
        permissionNames << QLatin1String(info.name);
    return {
        {"cipher",
         Say::tr("%1. The first is the default. Only AES opens in other PDF readers.")
             .arg(cipherNames.join(", ")),
         "NAME"},
        {"envelope", Say::tr("Keep the whole file as it is, behind a cover page. Not for AES.")},
        {"user-password-file",
         Say::tr(
             "The password that opens the file is the first line of F (\"-\" is standard input)."),
         "F"},
        {"owner-password-file", Say::tr("Likewise, the password that lifts restrictions."), "F"},
        {"recipient", Say::tr("A public key that can open the file. Repeatable."), "KEY"},
        {"list", Say::tr("Take the files and their passwords from a CSV list."), "FILE.csv"},
        {"deny",
         Say::tr("Restrict users, with any of: %1. Needs an owner password.")
             .arg(permissionNames.join(", ")),
         "A,B"},
        {"kdf-memory",
         Say::tr("Memory for hashing each password: %1 to %2 (default: %3). Not used by AES.")
             .arg(Protection::leastKdfMemoryMib)
             .arg(Protection::mostKdfMemoryMib)
             .arg(Protection().kdfMemoryMib),
         "MIB"},
        {"break-signatures", Say::tr("Go on although a signature will no longer validate.")},
    };
}

Protection protectionFrom(const Arguments& arguments) {
    Protection protection;
    if (arguments.has("cipher"))
        protection.cipher = cipherNamed(arguments.value("cipher"));
    protection.envelope = arguments.has("envelope");
    protection.breakSignatures = arguments.has("break-signatures");
    protection.kdfMemoryMib = arguments.number("kdf-memory", protection.kdfMemoryMib);
    for (const QString& list : arguments.values("deny")) {
        for (const QString& name : list.split(','))
            protection.denied |= permissionNamed(name);
    }
    for (const QString& key : arguments.values("recipient"))
        protection.recipients.push_back(Recipient::parse(key));
    // Say what is wrong with the options before anyone types a password.
    for (const Problem& problem : checkProtection(protection)) {
        if (problem.fatal && problem.field != Problem::Field::UserPassword &&
            problem.field != Problem::Field::OwnerPassword)
            throw usageError(problem.text);
    }
    checkStandardInput(arguments, {"user-password-file", "owner-password-file", "password-file",
                                   "identity", "passphrase-file"});
    protection.userPassword = passwordFromOption(arguments, "user-password-file");
    protection.ownerPassword = passwordFromOption(arguments, "owner-password-file");
    for (const std::optional<Password>& password :
         {protection.userPassword, protection.ownerPassword}) {
        if (password && password->hasOuterSpace())
            printNote(
                {},
                Say::tr(
                    "Warning: A new password starts or ends with a space, which is part of it."));
    }
    return protection;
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

void makeFolder(const QString& folder) {
    if (!folder.isEmpty() && !QDir().mkpath(folder))
        throw Error(Cause::System,
                    Say::tr("The folder %1 cannot be made. Choose another place.").arg(folder));
}

QString arrow(const Files& files) {
    return files.input + " -> " + QDir::toNativeSeparators(files.output);
}

using Convert = std::function<Outcome(const Files&, const Credentials&, const Control&)>;

int convertEach(const Arguments& arguments, Direction direction, const Convert& convert) {
    const QStringList inputs = arguments.files(1);
    const QString output = arguments.value("output");
    if (output == "-")
        throw usageError(Say::tr("The output has to be a file, not standard output."));
    const bool toFolder = inputs.size() > 1 || output.isEmpty() || QFileInfo(output).isDir() ||
                          QDir::fromNativeSeparators(output).endsWith('/');
    std::vector<Files> jobs;
    for (const QString& input : inputs) {
        const QString path = QDir::fromNativeSeparators(input);
        jobs.push_back({input, toFolder ? defaultOutput(path, direction, output) : output,
                        arguments.has("force")});
    }

    BatchRun batch(arguments, arguments.has("ignore-permissions"));
    if (toFolder)
        makeFolder(output);
    const std::vector<std::optional<Error>> clashes = findClashes(jobs);
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        if (clashes[i])
            batch.fail(jobs[i].input, *clashes[i]);
        else
            batch.run(jobs[i].input, arrow(jobs[i]), std::bind_front(convert, jobs[i]));
    }
    return batch.exitStatus();
}

auto encryptingWith(const Protection& protection) {
    return [&](const Files& files, const Credentials& credentials, const Control& control) {
        return encrypt(files, protection, credentials, control);
    };
}

int encryptList(const Arguments& arguments) {
    if (!arguments.files(0).isEmpty() || arguments.has("user-password-file"))
        throw usageError(Say::tr("With --list, the files and user passwords come from the list."));
    const QString path = arguments.value("list");
    const QString folder = arguments.value("output");
    const Protection base = protectionFrom(arguments);
    std::vector<ListedFile> rows;
    try {
        rows = readPasswordList(path, base, folder, arguments.has("force"));
    } catch (const Error& error) {
        printError(path, error);
        return error.exitStatus();
    }
    BatchRun batch(arguments, arguments.has("ignore-permissions"));
    makeFolder(folder);
    for (const ListedFile& row : rows) {
        for (const QString& warning : row.warnings)
            printNote(path, Say::tr("Warning: %1").arg(warning));
        batch.run(row.files.input, arrow(row.files),
                  std::bind_front(encryptingWith(row.protection), row.files));
    }
    return batch.exitStatus();
}

} // namespace

int encryptCommand(const QStringList& words) {
    Arguments arguments("encrypt [options] FILE...",
                        Say::tr("Encrypts PDFs. For one that is already encrypted, changes the "
                                "password or the cipher."));
    arguments.add(protectionOptions() + outputOptions("encrypted") + BatchRun::options());
    if (!arguments.parse(words))
        return 0;
    if (arguments.has("list"))
        return encryptList(arguments);
    arguments.files(1);
    Protection protection = protectionFrom(arguments);
    askForMissingPasswords(protection);
    reportProblems(protection);
    return convertEach(arguments, Direction::Encrypt, encryptingWith(protection));
}

int decryptCommand(const QStringList& words) {
    Arguments arguments("decrypt [options] FILE...",
                        Say::tr("Saves plain copies of encrypted PDFs, readable by you alone."));
    arguments.add(outputOptions("decrypted") + BatchRun::options());
    return arguments.parse(words) ? convertEach(arguments, Direction::Decrypt, decrypt) : 0;
}

int verifyCommand(const QStringList& words) {
    Arguments arguments("verify [options] FILE...",
                        Say::tr("Checks that no byte of an ASCON or Xoodyak file has changed."));
    arguments.add(BatchRun::options());
    if (!arguments.parse(words))
        return 0;
    const QStringList inputs = arguments.files(1);
    BatchRun batch(arguments, false);
    for (const QString& input : inputs)
        batch.run(input, Say::tr("%1: integrity verified").arg(input),
                  std::bind_front(verify, input));
    return batch.exitStatus();
}

} // namespace featherlock::cli
