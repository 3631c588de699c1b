#include "machine.h"

#include <QSysInfo>

#include <array>
#include <ctime>

#if defined(Q_OS_WIN)
#include <windows.h>
#endif
#if defined(Q_OS_MACOS)
#include <sys/sysctl.h>
#elif defined(Q_PROCESSOR_X86)
#include <cpuid.h>
#endif

namespace featherlock::bench {

QString processorName() {
    std::array<unsigned, 32> brand{};
#if defined(Q_OS_MACOS)
    std::size_t size = sizeof brand - 1;
    sysctlbyname("machdep.cpu.brand_string", brand.data(), &size, nullptr, 0);
#elif defined(Q_PROCESSOR_X86)
    for (unsigned part = 0; part < 3; ++part) {
        unsigned* words = &brand.at(4 * part);
        __get_cpuid(0x80000002 + part, words, words + 1, words + 2, words + 3);
    }
#endif
    const QString name =
        QString::fromUtf8(reinterpret_cast<const char*>(brand.data())).simplified();
    return name.isEmpty() ? QSysInfo::currentCpuArchitecture() : name;
}

double processorSeconds() {
#if defined(Q_OS_WIN)
    // On Windows, clock() counts wall time.
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return double(quint64(time.dwHighDateTime) << 32 | time.dwLowDateTime) * 1e-7;
    };
    return seconds(kernel) + seconds(user);
#else
    return double(std::clock()) / CLOCKS_PER_SEC;
#endif
}

} // namespace featherlock::bench
