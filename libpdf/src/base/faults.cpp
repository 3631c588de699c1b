#include "base/faults.h"

#include <new>

namespace featherlock {

Error currentError() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Code::OutOfMemory);
    } catch (const std::exception& error) {
        return {Cause::System, QString::fromLocal8Bit(error.what())};
    }
}

std::optional<Error> errorFrom(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (...) {
        return currentError();
    }
}

} // namespace featherlock
