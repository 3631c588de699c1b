#include "console.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace featherlock::cli::console {
namespace {

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// The console itself, wherever the standard streams lead.
struct Device {
    static HANDLE open(const wchar_t* name) {
        return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                           nullptr, OPEN_EXISTING, 0, nullptr);
    }

    HANDLE keyboard = open(L"CONIN$");
    HANDLE screen = open(L"CONOUT$");
    DWORD usualMode = 0;
};

Device& device() {
    static Device one;
    return one;
}

void restoreEcho() {
    SetConsoleMode(device().keyboard, device().usualMode);
}

/// Runs before whatever else Ctrl-C does.
BOOL WINAPI abandonPrompt(DWORD /*event*/) {
    restoreEcho();
    CancelIoEx(device().keyboard, nullptr);
    return FALSE;
}

// As UTF-16, since the code page belongs to all the programs that share the console.
bool show(HANDLE screen, QString text) {
    text.replace(u'\n', "\r\n");
    DWORD count = 0;
    return WriteConsoleW(screen, text.utf16(), static_cast<DWORD>(text.size()), &count, nullptr);
}

} // namespace

void prepare() {
    std::signal(SIGABRT, endBy);
}

bool isTerminal(int descriptor) {
    DWORD mode = 0; // isatty is also true of NUL.
    return GetConsoleMode(handleOf(descriptor), &mode);
}

bool hasOwnTerminal() {
    return device().keyboard != INVALID_HANDLE_VALUE;
}

void useBinaryMode(int descriptor) {
    _setmode(descriptor, _O_BINARY);
}

bool write(std::FILE* stream, const QString& text) {
    if (!isTerminal(_fileno(stream)))
        return std::fputs(text.toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
    errno = EIO;
    return show(handleOf(_fileno(stream)), text);
}

// OpenSSL's prompt takes 510 bytes here, and after Ctrl-C it waits for another line.
std::optional<Password> readWithoutEcho(const QString& prompt) {
    Device& own = device();
    const auto maximum =
        static_cast<DWORD>(maxLineBytes() + 3); // Room for one character too many, and CR LF.
    Secret room(maximum * sizeof(char16_t));
    DWORD count = 0;
    if (!GetConsoleMode(own.keyboard, &own.usualMode))
        return {};
    SetConsoleCtrlHandler(abandonPrompt, TRUE);
    const bool read = SetConsoleMode(own.keyboard, ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT) &&
                      show(own.screen, prompt) &&
                      ReadConsoleW(own.keyboard, room.data(), maximum, &count, nullptr);
    restoreEcho();
    SetConsoleCtrlHandler(abandonPrompt, FALSE);
    show(own.screen, "\n");
    if (!read || count == 0)
        return {};
    const QStringView line(reinterpret_cast<const char16_t*>(room.data()), count);
    return Password(line.left(line.indexOf(u'\r')));
}

std::size_t maxLineBytes() {
    return 4094;
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGBREAK};
}

// `raise` and `abort` would end it with status 3, which means a wrong password.
void endBy(int signal) {
    constexpr DWORD fatalExit = 0x40000015; // STATUS_FATAL_APP_EXIT
    TerminateProcess(GetCurrentProcess(), signal == SIGABRT ? fatalExit : STATUS_CONTROL_C_EXIT);
}

} // namespace featherlock::cli::console
