#pragma once

#include <featherlock/error.h>

#include <functional>
#include <optional>

namespace featherlock::gui {

/// Runs `work`, and returns what it threw.
inline std::optional<Error> errorFrom(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& error) {
        return Error(Cause::System, QString::fromLocal8Bit(error.what()));
    }
}

} // namespace featherlock::gui
