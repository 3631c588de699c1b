#include "batch_run.h"

#include "secrets.h"

namespace featherlock::cli {

QList<QCommandLineOption> BatchRun::options() {
    return credentialOptions() +
           QList<QCommandLineOption>{
               {"threads", Say::tr("Threads for the cipher (default: one for each core)."), "N"},
               {{"q", "quiet"}, Say::tr("Print only notices and errors.")},
           };
}

BatchRun::BatchRun(const Arguments& arguments, bool ignorePermissions)
    : mayAsk_(interactive() && !arguments.has("password-file") && !arguments.has("identity")),
      quiet_(arguments.has("quiet")) {
    control_.threads = arguments.number("threads", 0);
    control_.cancel = Interruption::flag();
    backendName(control_);
    credentials_ = credentialsFrom(arguments);
    credentials_.ignorePermissions = ignorePermissions;
}

Outcome BatchRun::runAsking(const QString& input, const Work& work) {
    for (int asked = 0;; ++asked) {
        try {
            const Interruption interruption;
            ProgressBar bar(input);
            Control control = control_;
            if (!quiet_)
                control.progress = std::bind_front(&ProgressBar::show, &bar);
            return work(credentials_, control);
        } catch (const Error& error) {
            const bool needed = error.cause() == Cause::PasswordNeeded;
            if (needed && !mayAsk_)
                throw Error(error.cause(), error.message() + " (--password-file, --identity)");
            if (!mayAsk_ || asked == 3 || !(needed || error.cause() == Cause::WrongPassword))
                throw;
            if (asked > 0)
                printError(input, error);
        }
        credentials_.password = askPassword(Say::tr("Password for %1: ").arg(input));
    }
}

void BatchRun::run(const QString& input, const QString& success, const Work& work) {
    try {
        for (const QString& notice : runAsking(input, work).notices)
            printNote(input, notice);
        if (!quiet_)
            printLine(success);
    } catch (const Error& error) {
        if (error.cause() == Cause::Cancelled)
            throw;
        fail(input, error);
    }
}

void BatchRun::fail(const QString& input, const Error& error) {
    printError(input, error);
    if (status_ == 0)
        status_ = error.exitStatus();
}

} // namespace featherlock::cli
