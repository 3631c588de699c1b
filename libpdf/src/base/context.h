#pragma once

#include "featherlock/control.h"

#include <flcrypt/aead.h>

#include <chrono>

namespace featherlock {

/// The state of one operation.
struct OperationContext {
    explicit OperationContext(const Control& wishes);

    /// Throws `Cause::Cancelled` if the caller has asked for that.
    void checkCancel() const;

    const Control& control;
    flc_backend backend;
    Timings timings;
    /// The verb will run the whole plain plan before it lets any of it out, so a PDF MAC may be
    /// checked during that run, and not before it.
    bool checksWhileRunning = false;
};

/// Adds its own lifetime to a total, in seconds.
class Stopwatch {
public:
    explicit Stopwatch(double& total) : total_(total) {}
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() { total_ += std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;

    double& total_;
    Clock::time_point start_ = Clock::now();
};

} // namespace featherlock
