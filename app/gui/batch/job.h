#pragma once

#include <featherlock/password_list.h>

#include <memory>

namespace featherlock::gui {

/// One row of a batch.
struct Job {
    enum class State { Ready, Waiting, Working, Asking, Done, Skipped, Failed, Cancelled };

    /// What the user allowed for this file during the current run.
    struct Answers {
        bool breakSignatures = false;
        bool useEnvelope = false;
        std::shared_ptr<const Credentials> credentials;
    };

    int id = 0;
    QString input;
    std::shared_ptr<const ListEntry> listed;
    std::optional<Inspection> inspection;

    State state = State::Ready;
    int percent = 0;
    Files files;
    Answers answers;
    std::optional<Error> error;
    Outcome outcome;

    bool failedWith(Cause cause) const { return error && error->cause() == cause; }
    /// Whether the next run takes it.
    bool pending() const { return state != State::Done && !failedWith(Cause::NotEncrypted); }
};

} // namespace featherlock::gui
