// Linked into every program that MinGW builds.
//
// When a thread ends, one handler frees its thread_local variables and another runs their
// destructors. They run in the order in which they were first used, which is the wrong one: a
// thread that has matched a QRegularExpression then crashes on freed memory. So the destructors'
// handler is used here, before any thread_local variable is.

// The one in libstdc++'s DLL, which Qt uses. With the declaration in <cxxabi.h>, the window's
// program would get MinGW's own function of that name.
extern "C" __declspec(dllimport) int __cxa_thread_atexit(void (*)(void*), void*, void*) noexcept;

namespace {

[[gnu::constructor(101)]] void runDestructorsBeforeFreeing() {
    __cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace
