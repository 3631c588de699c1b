#pragma once

#include "arguments.h"

namespace featherlock::cli {

/// Takes files one after another. A failure is reported, and the rest go on.
class BatchRun {
public:
    using Work = std::function<Outcome(const Credentials&, const Control&)>;

    /// The options that the constructor reads.
    static QList<QCommandLineOption> options();
    BatchRun(const Arguments& arguments, bool ignorePermissions);

    /// Prints `success` if the work is done, and asks for the file's password if it needs one.
    void run(const QString& input, const QString& success, const Work& work);
    void fail(const QString& input, const Error& error);
    /// That of the first failure.
    int exitStatus() const { return status_; }

private:
    Outcome runAsking(const QString& input, const Work& work);

    Credentials credentials_;
    Control control_;
    bool mayAsk_;
    bool quiet_;
    int status_ = 0;
};

} // namespace featherlock::cli
