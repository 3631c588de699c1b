#include "base/context.h"

#include "base/bytes.h"
#include "base/faults.h"

namespace featherlock {
namespace {

flc_backend chooseBackend(const Control& control) {
    const QString wanted =
        control.backend.isEmpty() ? qEnvironmentVariable("FEATHERLOCK_BACKEND") : control.backend;
    if (wanted.isEmpty())
        return flc_backend_best();
    QStringList available;
    for (int i = 0; i < FLC_BACKEND_COUNT; ++i) {
        const auto backend = static_cast<flc_backend>(i);
        if (!flc_backend_available(backend))
            continue;
        available << QLatin1String(flc_backend_name(backend));
        if (available.last() == wanted)
            return backend;
    }
    throw Error({Code::UnknownBackEnd, {wanted, available.join(", ")}});
}

} // namespace

OperationContext::OperationContext(const Control& wishes)
    : control(wishes), backend(chooseBackend(wishes)) {
    startSodium();
}

void OperationContext::checkCancel() const {
    if (control.cancel && *control.cancel)
        throw Error(Code::Cancelled);
}

QString backendName(const Control& control) {
    return QLatin1String(flc_backend_name(chooseBackend(control)));
}

} // namespace featherlock
