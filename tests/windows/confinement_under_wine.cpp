/// Wine accepts a job's limits, enforces none, and reports none. So the real helper refuses to read
/// a document there. The trial checks that, and then draws with a helper that has this file in
/// place of confinement_windows.cpp. It is never installed.
#include "renderer/confinement/confinement.h"

#include "hardening/hardening.h"

#include <windows.h>

namespace featherlock::renderer {

bool confine(qint64 /*maxMemoryBytes*/, const std::function<void()>& startThreads) {
    startThreads();
    forbidDumpsAndTracing();
    BOOL inJob = FALSE;
    return IsProcessInJob(GetCurrentProcess(), nullptr, &inJob) && inJob;
}

} // namespace featherlock::renderer
