// What is not listed here fails with EPERM. That includes starting threads or programs, sockets,
// signals, ptrace, ioctl, prctl, io_uring and every way to change a file.
#include "renderer/confinement/confinement.h"

#include <fcntl.h>
#include <linux/futex.h>
#include <seccomp.h>
#include <sys/mman.h>

#include <cerrno>
#include <memory>

namespace featherlock::renderer {

bool restrictSystemCalls() {
    // A call for another architecture, such as the 32-bit one, ends the process.
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(
        seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release);
    if (!filter)
        return false;
    int failed = seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) |
                 seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_TSYNC, 1);
    // libseccomp skips a call that this architecture does not have.
    const auto allow = [&](int call) {
        failed |= seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, call, 0);
    };
    const auto allowIf = [&](int call, unsigned argument, unsigned mask, unsigned value) {
        const scmp_arg_cmp condition{argument, SCMP_CMP_MASKED_EQ, mask, value};
        failed |= seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, 1, &condition);
    };

    // The channels. Nothing else that is open can be written to, but for /dev/null.
    for (const int call : {SCMP_SYS(read), SCMP_SYS(write), SCMP_SYS(close)})
        allow(call);

    // Fonts and Poppler's data. O_TRUNC empties a file even if it is opened for reading.
    constexpr unsigned harmless = O_CLOEXEC | O_DIRECTORY | O_LARGEFILE | O_NOCTTY | O_NONBLOCK;
    static_assert(O_RDONLY == 0);
    allowIf(SCMP_SYS(openat), 2, ~harmless, 0);
    for (const int call :
         {SCMP_SYS(lseek), SCMP_SYS(_llseek), SCMP_SYS(pread64), SCMP_SYS(getdents64),
          SCMP_SYS(fstat), SCMP_SYS(fstat64), SCMP_SYS(newfstatat), SCMP_SYS(statx)})
        allow(call);
    // F_SETOWN would send signals.
    for (const int call : {SCMP_SYS(fcntl), SCMP_SYS(fcntl64)}) {
        for (const unsigned command : {F_GETFD, F_SETFD, F_GETFL})
            allowIf(call, 1, ~0U, command);
    }

    // Memory, but no new code.
    for (const int call : {SCMP_SYS(mmap), SCMP_SYS(mmap2), SCMP_SYS(mprotect)})
        allowIf(call, 2, PROT_EXEC, 0);
    for (const int call : {SCMP_SYS(brk), SCMP_SYS(mremap), SCMP_SYS(munmap)})
        allow(call);
    allowIf(SCMP_SYS(madvise), 2, ~0U, MADV_DONTNEED);

    // Locks, without priority inheritance.
    for (const int call : {SCMP_SYS(futex), SCMP_SYS(futex_time64)}) {
        for (const unsigned operation :
             {FUTEX_WAIT, FUTEX_WAKE, FUTEX_WAKE_OP, FUTEX_WAIT_BITSET, FUTEX_WAKE_BITSET})
            allowIf(call, 1, static_cast<unsigned>(FUTEX_CMD_MASK), operation);
    }

    // What the C library and Qt ask along the way; qsort wants to know how much memory there is.
    // AddressSanitizer asks for the signal stack before each exception.
    for (const int call :
         {SCMP_SYS(clock_gettime), SCMP_SYS(clock_gettime64), SCMP_SYS(gettimeofday),
          SCMP_SYS(getpid), SCMP_SYS(gettid), SCMP_SYS(getrandom), SCMP_SYS(sched_yield),
          SCMP_SYS(sysinfo), SCMP_SYS(rt_sigprocmask), SCMP_SYS(rt_sigreturn),
          SCMP_SYS(sigaltstack), SCMP_SYS(restart_syscall), SCMP_SYS(exit_group)})
        allow(call);

    return failed == 0 && seccomp_load(filter.get()) == 0;
}

} // namespace featherlock::renderer
